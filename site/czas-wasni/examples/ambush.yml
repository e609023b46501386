name: {en: Ambush on the road, pl: Zasadzka na trakcie}
story: true
instigator: wrona
map:
  width: 30
  height: 16
  areas:
    - {terrain: difficult, name: {en: Bracken, pl: Paprocie}, x: 8, y: 0, width: 22, height: 4}
    - {terrain: impassable, name: {en: Boulders, pl: Głazy}, x: 13, y: 11, width: 5, height: 3}
fighters:
  - {id: jagna, creature: adventurer, name: Jagna, side: {en: Travellers, pl: Podróżni}, at: {x: 8, y: 8}}
  - {id: borzuj, creature: guard, name: Borzuj, side: {en: Travellers, pl: Podróżni}, at: {x: 10, y: 7}}
  - {id: gniewko, creature: guard, name: Gniewko, side: {en: Travellers, pl: Podróżni}, at: {x: 6, y: 9}}
  - {id: wrona, creature: archer, name: Wrona, side: {en: Bandits, pl: Zbójcy}, at: {x: 23, y: 3}}
  - {id: szczapa, creature: archer, name: Szczapa, side: {en: Bandits, pl: Zbójcy}, at: {x: 25, y: 12}}
  - {id: kudly, creature: bandit, name: Kudłaty, side: {en: Bandits, pl: Zbójcy}, at: {x: 14, y: 3}}
odds: false
seed: 381
