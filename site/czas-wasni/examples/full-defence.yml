name: {en: Holding the stairs, pl: Obrona schodów}
fighters:
  - {id: guard, creature: guard}
  - {id: orc, creature: orc}
script:
  - {by: guard, do: full-defence}
  - {by: orc, do: attack, target: guard}
inputs: [guard.stats.dexterity]
shows: [CW-10, cw.attack.defended]
seed: 135
