name: {en: One dodge a round, pl: Jeden unik na rundę}
question:
  en: Does the soldier dodge the blow?
  pl: Czy żołnierz uniknie ciosu?
odds: dodged
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: soldier, creature: man-at-arms}
settings:
  {initiative: off, actions: off, movement: off, opposed: off, outnumbered: off, skills: off,
   shield: off, toughness: off, armour: off, unarmed: off, beasts: off, targets: off, criticals: sudden-death}
compare:
  label: {en: With the house rules, pl: Z zasadami domowymi}
  settings:
    {actions: on, movement: on, opposed: on, outnumbered: on, skills: on,
     shield: on, toughness: on, armour: on, unarmed: on, beasts: on, targets: on}
script:
  - {by: ruffian, do: attack, target: soldier}
reactions:
  - {by: soldier, do: dodge}
inputs: [soldier.stats.I, soldier.skills.dodge_blow]
dice: [26, 31]
shows: [WB-21, wfrp.result.dodged]
