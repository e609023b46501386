name: {en: Straight into the blow, pl: Prosto pod ostrze}
question:
  en: What does a critical roll do to a blow?
  pl: Co rzut krytyczny robi z ciosem?
odds: critical-hit critical-miss
fighters:
  - {id: orc, creature: orc}
  - {id: guard, creature: guard}
script:
  - {by: orc, do: attack, target: guard}
inputs: [guard.stats.dexterity, settings.criticals, settings.critical_miss]
shows: [cw.critical.doubled]
seed: 153
