name: {en: A blow to the sword arm, pl: Cios w rękę z bronią}
question:
  en: What does a critical hit do to an arm?
  pl: Co trafienie krytyczne robi z ręką?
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
lead: critical
odds: dead disabled harm
