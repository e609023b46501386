name: {en: A wild swing is punished, pl: Kara za nieudany zamach}
question:
  en: Does the defender get to hit back?
  pl: Czy obrońca zdoła oddać?
odds: counter
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: ruffian, do: attack, target: watchman}
reactions:
  - {id: riposte, by: watchman, do: counter, location: right-arm}
inputs: [watchman.stats.WS, watchman.state.attacks, riposte.location]
dice: [74, 16, 2, 12]
shows: [wfrp.result.counter, WH-19]
compare: {dice: [74]}
