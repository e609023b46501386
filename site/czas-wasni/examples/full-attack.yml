name: {en: All or nothing, pl: Wszystko albo nic}
question:
  en: What does a Full Attack gain, and what does it cost?
  pl: Co daje Pełny Atak i ile kosztuje?
odds: hit
fighters:
  - {id: guard, creature: guard}
  - {id: orc, creature: orc}
script:
  - {by: guard, do: full-attack}
  - {by: guard, do: attack, target: orc}
  - {by: orc, do: attack, target: guard}
inputs: [guard.stats.dexterity, settings.full_attack]
shows: [CW-8, CW-25]
seed: 125
