name: {en: Rushing the archer, pl: Dopaść łucznika}
question:
  en: Can the guard reach the archer and still strike?
  pl: Czy strażnik dobiegnie do łucznika i zdąży uderzyć?
map: {width: 20, height: 6}
odds: hit
fighters:
  - {id: guard, creature: guard, at: {x: 2, y: 3}}
  - {id: archer, creature: archer, at: {x: 16, y: 3}}
script:
  - {id: dash, by: guard, do: approach, target: archer, run: true}
  - {by: guard, do: attack, target: archer}
inputs:
  - guard.stats.dexterity
  - {path: guard.armour.0.heavy, label: {en: In heavy armour, pl: W ciężkiej zbroi}}
shows: [CW-18, CW-25]
seed: 105
