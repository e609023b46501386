name: {en: Club against leather, pl: Pałka kontra skóra}
fighters:
  - {id: ruffian, creature: ruffian}
  - {id: watchman, creature: watchman}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: ruffian, do: attack, target: watchman}
inputs: [ruffian.stats.S, ruffian.weapons.0.type, watchman.stats.T]
dice: [17, 81, 4, 21]
shows: [wfrp.told.wounded]
compare: {dice: [17, 4]}
