name: {en: Taking to his heels, pl: Nogi za pas}
question:
  en: Does he get away unhurt?
  pl: Czy ucieknie bez szwanku?
odds: away hit
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: ruffian, do: flee}
inputs: [ruffian.stats.M, watchman.stats.WS]
dice: [14, 46]
shows: [WH-6, wfrp.told.fled, wfrp.told.miss]
compare: {dice: [46, 3]}
lead: attack
