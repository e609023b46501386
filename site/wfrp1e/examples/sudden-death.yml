name: {en: One roll settles it, pl: Jeden rzut rozstrzyga}
question:
  en: Does he live or die?
  pl: Przeżyje czy zginie?
fighters:
  - {id: watchman, creature: watchman}
  - {id: ruffian, creature: ruffian, state: {wounds: 0}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: ruffian}
inputs: [watchman.stats.S, ruffian.state.wounds]
dice: [27, 77, 1, 45]
shows: [WB-40, wfrp.told.dead]
compare: {dice: [27, 1, 45]}
lead: sudden_death
odds: dead harm
