name: {en: A hand's breadth higher, pl: O dłoń wyżej}
question:
  en: How much worse is a well-placed critical?
  pl: O ile groźniejsze jest dobrze wymierzone trafienie krytyczne?
fighters:
  - {id: cutthroat, creature: watchman, with: {name: {en: Cut-throat, pl: Nożownik}, skills: {weapon_training: [], strike_to_injure: true}}, tactic: reckless}
  - {id: ruffian, creature: ruffian, state: {wounds: 1}}
settings: {initiative: off, criticals: chart}
script:
  - {by: cutthroat, do: attack, target: ruffian}
inputs: [cutthroat.skills.strike_to_injure]
dice: [12, 93, 2, 5, 12]
shows: [wfrp.told.shifted]
compare: {dice: [12, 2, 5]}
lead: critical
odds: dead harm
