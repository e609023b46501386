name: {en: The witch chooses, pl: Wiedźma wybiera}
question:
  en: Does the knight resist the spell?
  pl: Czy rycerz oprze się zaklęciu?
description: {en: Plate is no help against a spell on the body., pl: Na czar działający na ciało płyta nie pomoże.}
odds: defended
fighters:
  - {id: witch, creature: witch}
  - {id: knight, creature: knight}
script:
  - {by: witch, do: cast, spell: 1, target: knight}
inputs:
  - {path: witch.spells.0.defence, label: {en: Kind of spell, pl: Rodzaj czaru}}
  - knight.stats.endurance
  - knight.stats.composure
shows: [cw.spell.takes-hold]
seed: 161
