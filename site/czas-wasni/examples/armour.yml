name: {en: Sword against plate, pl: Miecz kontra płyta}
fighters:
  - {id: guard, creature: guard}
  - {id: knight, creature: knight}
script:
  - {by: guard, do: attack, target: knight}
  - {by: knight, do: run, refused: true}
inputs: [knight.armour.0.dexterity_limit, knight.armour.0.points, knight.armour.0.heavy]
shows: [CW-25]
seed: 76
