name: {en: A blow and a Defence, pl: Cios i Obrona}
question:
  en: Does the thief avoid the blow?
  pl: Czy złodziej uniknie ciosu?
odds: defended
fighters:
  - {id: guard, creature: guard}
  - {id: thief, creature: bandit, with: {name: {en: Thief, pl: Złodziej}, stats: {dexterity: 55}}}
script:
  - {id: blow, by: guard, do: attack, target: thief}
inputs: [thief.stats.dexterity, blow.side, guard.weapons.0.damage, blow.raises]
shows: [CW-25, CW-30]
seed: 101
