name: {en: Further and further, pl: Coraz dalej}
question:
  en: Can the hunter hit from this far?
  pl: Czy łowca trafi z takiej odległości?
odds: hit
fighters:
  - {id: hunter, creature: hunter, state: {weapon: 2}}
  - {id: boar, creature: boar, state: {distance: 40}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: hunter, do: shoot, target: boar}
inputs: [{path: boar.state.distance, label: {en: Metres, pl: Metry}, min: 0, max: 300, step: 8}, hunter.stats.BS]
dice: [17, 3, 11]
shows: [wfrp.part.long, wfrp.told.wounded]
compare: {dice: [17, 3]}
