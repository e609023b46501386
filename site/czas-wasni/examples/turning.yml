name: {en: Between two blades, pl: Między dwoma ostrzami}
question:
  en: Which foe should the guard face?
  pl: Do którego wroga strażnik ma się obrócić?
description:
  en: "Turning to the bandit shows the guard's back to the orc."
  pl: Obrót do bandyty wystawia plecy strażnika orkowi.
map: {width: 8, height: 4}
odds: hit
fighters:
  - {id: bandit, creature: bandit, side: {en: Raiders, pl: Łupieżcy}, at: {x: 3, y: 2}}
  - {id: orc, creature: orc, side: {en: Raiders, pl: Łupieżcy}, at: {x: 5, y: 2}}
  - {id: guard, creature: guard, at: {x: 4, y: 2, facing: 90}}
script:
  - {by: bandit, do: attack, target: guard}
  - {by: orc, do: attack, target: guard}
reactions:
  - {id: answer, by: guard, do: turn-around}
inputs:
  - path: answer
    label: {en: The guard, pl: Strażnik}
    options:
      - {label: {en: turns to the bandit, pl: obraca się do bandyty}, value: {do: turn-around}}
      - {label: {en: keeps facing the orc, pl: dalej patrzy na orka}, value: {do: keep-facing}}
shows: [CW-23, cw.attack.defended, cw.defence.rear]
seed: 32
