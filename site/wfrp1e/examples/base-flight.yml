name: {en: A parting blow, pl: Cios na pożegnanie}
question:
  en: What does it cost to turn and run?
  pl: Ile kosztuje ucieczka?
odds: hit
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: watchman, creature: watchman}
settings:
  {initiative: off, actions: off, movement: off, opposed: off, outnumbered: off, skills: off,
   shield: off, toughness: off, armour: off, unarmed: off, beasts: off, targets: off, criticals: sudden-death}
compare:
  dice: [14, 46]
  label: {en: With the house rules, pl: Z zasadami domowymi}
  settings:
    {actions: on, movement: on, opposed: on, outnumbered: on, skills: on,
     shield: on, toughness: on, armour: on, unarmed: on, beasts: on, targets: on}
script:
  - {by: ruffian, do: flee}
inputs: [watchman.stats.WS, settings.parting_blow]
dice: [46, 3]
shows: [wfrp.told.fled, wfrp.told.wounded]
