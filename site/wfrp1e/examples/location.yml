name: {en: Where it lands, pl: Gdzie pada cios}
question:
  en: Where does the blow land?
  pl: Gdzie padnie cios?
odds: hit
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: marksman, creature: marksman, state: {weapon: 2}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {id: blow, by: ruffian, do: attack, target: marksman}
inputs: [ruffian.stats.WS]
dice: [12, 88, 3, 24]
shows: [wfrp.told.hit_at]
picture: body
compare: {dice: [12, 3]}
