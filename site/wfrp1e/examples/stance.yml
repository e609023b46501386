name: {en: "All in, or all guard", pl: Wszystko w atak albo w gardę}
question:
  en: Is an offensive stance worth the risk?
  pl: Czy postawa ofensywna jest warta ryzyka?
odds: hit counter
fighters:
  - {id: watchman, creature: watchman, state: {stance: offensive}}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: ruffian}
inputs: [watchman.state.stance, ruffian.stats.WS]
dice: [46, 25, 60, 2]
shows: [WH-15, wfrp.result.counter]
picture: exchange
compare: {dice: [46]}
