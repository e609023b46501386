name: {en: Behind the wall, pl: Za murkiem}
question:
  en: Does the shot find a man behind cover?
  pl: Czy strzał dosięgnie człowieka za osłoną?
map:
  width: 24
  height: 10
  areas:
    - {terrain: hard-cover, name: {en: Wall, pl: Murek}, x: 17, y: 1, width: 5, height: 4}
    - {terrain: soft-cover, name: {en: Bushes, pl: Zarośla}, x: 11, y: 6, width: 6, height: 3.5}
odds: hit
fighters:
  - {id: marksman, creature: marksman, at: {x: 2, y: 5}}
  - {id: ruffian, creature: ruffian, at: {x: 19.5, y: 3.5}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: shot, by: marksman, do: shoot, target: ruffian}
inputs: [ruffian.at.x, ruffian.at.y]
dice: [41]
shows: [WB-47, wfrp.result.miss]
