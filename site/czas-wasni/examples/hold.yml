name: {en: Not so fast, pl: Nie tak prędko}
question:
  en: Does the goblin get away?
  pl: Czy goblin zdoła się wyrwać?
map: {width: 12, height: 5}
odds: slips
fighters:
  - {id: goblin, creature: goblin, at: {x: 4, y: 2.5}}
  - {id: guard, creature: guard, at: {x: 3, y: 2.5}}
script:
  - {by: goblin, do: move, to: {x: 7, y: 2.5}}
reactions:
  - {by: guard, do: hold}
inputs: [{path: goblin.stats.dexterity, min: 30}, guard.size]
shows: [cw.hold.held]
seed: 104
