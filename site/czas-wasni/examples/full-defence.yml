name: {en: Holding the stairs, pl: Obrona schodów}
question:
  en: Does Full Defence stop the orc?
  pl: Czy Pełna Obrona zatrzyma orka?
odds: defended
fighters:
  - {id: guard, creature: guard}
  - {id: orc, creature: orc}
script:
  - {by: guard, do: full-defence}
  - {by: orc, do: attack, target: guard}
inputs: [guard.stats.dexterity]
shows: [CW-10, cw.attack.defended]
seed: 135
lead: defence
