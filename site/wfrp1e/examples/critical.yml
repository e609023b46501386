name: {en: A blow to the sword arm, pl: Cios w rękę z bronią}
fighters:
  - {id: watchman, creature: watchman}
  - {id: ruffian, creature: ruffian, state: {wounds: 1}}
settings: {initiative: off, criticals: chart}
script:
  - {id: blow, by: watchman, do: attack, target: ruffian, location: right-arm, otherwise: {do: attack, target: ruffian}}
inputs: [blow.location, ruffian.state.wounds]
dice: [12, 92, 2, 5, 12]
shows: [wfrp.told.chart, wfrp.told.condition]
compare: {dice: [12, 2, 5]}
