name: {en: A sword on the cobbles, pl: Miecz na bruku}
question:
  en: Does the watchman keep his sword?
  pl: Czy strażnik utrzyma miecz?
odds: disarmed
fighters:
  - {id: duellist, creature: duellist}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: duellist, do: attack, target: watchman, aim: disarm}
inputs: [duellist.stats.WS, watchman.stats.Dex]
dice: [16, 85, 78, 3, 4]
shows: [WH-12, wfrp.result.disarmed]
compare: {dice: [16, 85]}
lead: grip
