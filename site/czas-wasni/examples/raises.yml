name: {en: Getting through plate, pl: Jak przebić płytę}
description:
  en: Watch the average wounds as you add raises.
  pl: "Dokładaj podbicia i patrz, jak zmienia się średnia ran."
fighters:
  - {id: guard, creature: guard}
  - {id: knight, creature: knight}
script:
  - {id: blow, by: guard, do: attack, target: knight, raises: 2}
inputs: [blow.raises, blow.haste, blow.called, knight.armour.0.points]
shows: [cw.harm.wounds]
seed: 68
