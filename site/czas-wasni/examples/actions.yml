name: {en: "A veteran's turn", pl: Tura weterana}
question:
  en: How much can a veteran do in one turn?
  pl: Ile weteran zdąży zrobić w jednej turze?
odds: hit
fighters:
  - {id: veteran, creature: guard, with: {name: {en: Veteran, pl: Weteran}, level: 5}}
  - {id: orc, creature: orc}
script:
  - {play: turn}
inputs: [{path: veteran.level, max: 20}]
shows: [cw.attack.hit, cw.attack.defended]
seed: 13
lead: defence 2
