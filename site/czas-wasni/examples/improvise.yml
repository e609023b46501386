name: {en: A tug at the rug, pl: Szarpnięcie za dywan}
question:
  en: Does the trick put the knight on the floor?
  pl: Czy sztuczka powali rycerza?
odds: success
fighters:
  - {id: hero, creature: adventurer}
  - {id: knight, creature: knight}
script:
  - id: trick
    by: hero
    do: improvise
    words: {en: pulls the rug from under his feet, pl: wyszarpuje mu dywan spod nóg}
    stat: strength
    modifier: 10
    target: knight
    resist: dexterity
    condition: prone
inputs: [trick.stat, {path: trick.modifier, step: 10}, trick.resist, trick.condition]
shows: [cw.inflicted.prone]
seed: 132
