name: {en: The last few paces, pl: Ostatnie kilka kroków}
question:
  en: Does the charge strike home?
  pl: Czy szarża dosięgnie celu?
map: {width: 12, height: 5}
odds: hit
fighters:
  - {id: watchman, creature: watchman, at: {x: 3, y: 2.5}}
  - {id: ruffian, creature: ruffian, at: {x: 7, y: 2.5}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: ruffian}
inputs: [{path: ruffian.at.x, step: 0.5}, {path: ruffian.at.y, step: 0.5}, watchman.stats.M]
dice: [46, 21]
shows: [WB-9, wfrp.result.parry]
compare: {dice: [46, 3]}
