name: {en: Down the road, pl: Wzdłuż traktu}
question:
  en: Does the stone hit the wolf?
  pl: Czy kamień trafi wilka?
description:  # just 20
  en: "This sling's bands end at 8, 20 and 40 m. Drag the wolf."
  pl: "Dystanse tej procy kończą się na 8, 20 i 40 m. Przeciągnij wilka."
map: {width: 26, height: 8}
odds: hit
fighters:
  - {id: shepherd, creature: peasant, at: {x: 2, y: 4}, state: {weapon: 2}, with: {name: {en: Shepherd, pl: Pasterz}, stats: {perception: 50}}}
  - {id: wolf, creature: wolf, at: {x: 9, y: 4}}
script:
  - {by: shepherd, do: shoot, target: wolf}
inputs: [wolf.at.x, wolf.at.y, shepherd.stats.perception]
shows: [CW-7, cw.harm.wounds]
seed: 92
