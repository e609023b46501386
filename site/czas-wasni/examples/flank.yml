name: {en: Two on one, pl: Dwóch na jednego}
question:
  en: Can the guard stop a blow from the side?
  pl: Czy strażnik obroni się przed ciosem z boku?
description:
  en: The guard keeps his eyes on the orc. Drag the bandit round him.
  pl: Strażnik nie spuszcza orka z oczu. Przeciągnij bandytę dookoła niego.
map: {width: 8, height: 6}
odds: defended
fighters:
  - {id: bandit, creature: bandit, side: {en: Raiders, pl: Łupieżcy}, at: {x: 4, y: 0.5}}
  - {id: orc, creature: orc, side: {en: Raiders, pl: Łupieżcy}, at: {x: 5, y: 3}}
  - {id: guard, creature: guard, at: {x: 4, y: 3, facing: 90}}
script:
  - {by: bandit, do: approach, target: guard}
  - {by: bandit, do: attack, target: guard}
reactions:
  - {by: guard, do: keep-facing}
inputs: [{path: bandit.at.x, step: 0.5}, {path: bandit.at.y, step: 0.5}, guard.at.facing]
shows: [CW-25]
seed: 126
