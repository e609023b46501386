name: {en: The witch chooses, pl: Wiedźma wybiera}
description: {en: Plate is no help against a curse., pl: Na klątwę płyta nie pomoże.}
fighters:
  - {id: witch, creature: witch}
  - {id: knight, creature: knight}
script:
  - {by: witch, do: cast, spell: 1, target: knight}
inputs: [witch.spells.0.defence, knight.stats.endurance, knight.stats.composure]
shows: [cw.spell.takes-hold]
seed: 161
