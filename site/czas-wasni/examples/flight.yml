name: {en: The griffin stoops, pl: Gryf pikuje}
question:
  en: Can the guard fend off an attack from the air?
  pl: Czy strażnik odeprze atak z powietrza?
map: {width: 24, height: 8}
odds: defended
fighters:
  - {id: griffin, creature: griffin, at: {x: 2, y: 4, z: 12}, state: {airborne: true}, with: {fearsome: false}}
  - {id: guard, creature: guard, at: {x: 18, y: 4}}
script:
  - {by: griffin, do: approach, target: guard}
  - {by: griffin, do: attack, target: guard}
inputs:
  - griffin.at.z
  - {path: griffin.flight.min, label: {en: "Griffin: shortest flight", pl: "Gryf: najkrótszy lot"}}
  - griffin.skills
shows: [CW-21, CW-25]
seed: 33
