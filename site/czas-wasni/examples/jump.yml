name: {en: Across the ravine, pl: Przez jar}
question:
  en: Does she clear the ravine?
  pl: Czy przeskoczy rozpadlinę?
description:
  en: The far edge is 2.7 m away. Is the jump long enough?
  pl: "Do drugiej krawędzi jest 2,7 m. Czy skok wystarczy?"
map:
  width: 12
  height: 5
  areas: [{terrain: impassable, name: {en: Ravine, pl: Jar}, x: 4.3, y: 0, width: 2.4, height: 5}]
odds: jumps
fighters:
  - {id: hero, creature: adventurer, at: {x: 4, y: 2.5, facing: 90}}
script:
  - {id: leap, by: hero, do: jump, raises: 2}
inputs: [leap.raises, hero.stats.dexterity]
shows: [cw.mark.jumps]
seed: 176
