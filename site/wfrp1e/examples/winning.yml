name: {en: Pressing the advantage, pl: Iść za ciosem}
question:
  en: What is winning the last round worth?
  pl: Ile daje wygrana w poprzedniej rundzie?
odds: hit
fighters:
  - {id: watchman, creature: watchman, state: {winning: true}}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: ruffian}
inputs: [watchman.state.winning]
dice: [47, 21]
shows: [WB-10, wfrp.result.parry]
compare: {dice: [47, 3]}
