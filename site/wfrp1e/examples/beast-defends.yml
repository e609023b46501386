name: {en: A thrust at a wolf, pl: Pchnięcie w wilka}
question:
  en: Does the wolf leap clear?
  pl: Czy wilk zdąży uskoczyć?
odds: dodged
fighters:
  - {id: huntsman, creature: huntsman}
  - {id: wolf, creature: grey-wolf}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: huntsman, do: attack, target: wolf}
inputs: [wolf.stats.I, settings.beast_clinch]
dice: [46, 35]
shows: [WH-22, wfrp.result.dodged]
picture: exchange
compare: {dice: [46, 2]}
