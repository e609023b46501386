name: {en: Blow upon blow, pl: Raz za razem}
question:
  en: Does the watchman keep his weapon?
  pl: Czy strażnik utrzyma broń?
odds: disarmed
fighters:
  - {id: duellist, creature: duellist}
  - {id: watchman, creature: watchman}
settings:
  {initiative: off, actions: off, movement: off, opposed: off, outnumbered: off, skills: off,
   shield: off, toughness: off, armour: off, unarmed: off, beasts: off, targets: off, criticals: sudden-death}
compare:
  dice: [17, 48, 95, 3, 4]
  label: {en: With the house rules, pl: Z zasadami domowymi}
  settings:
    {actions: on, movement: on, opposed: on, outnumbered: on, skills: on,
     shield: on, toughness: on, armour: on, unarmed: on, beasts: on, targets: on}
script:
  - {by: duellist, do: attack, target: watchman, aim: disarm}
inputs: [duellist.stats.WS]
dice: [17, 48, 3, 4]
shows: [WB-25, wfrp.result.disarmed]
lead: disarm
