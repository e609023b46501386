name: {en: Under the whip, pl: Pod batem}
question:
  en: What does a whip do to a tired man?
  pl: Co bicz robi ze zmęczonym człowiekiem?
odds: hit
fighters:
  - {id: overseer, creature: overseer}
  - {id: peasant, creature: peasant, state: {exhaustion: 10}}
script:
  - {by: overseer, do: attack, target: peasant}
inputs: [{path: peasant.state.exhaustion, max: 95}, peasant.stats.endurance]
shows: [cw.harm.exhaustion]
seed: 151
lead: damage
