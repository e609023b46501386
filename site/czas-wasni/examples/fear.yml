name: {en: Something in the crypt, pl: Coś w krypcie}
question:
  en: Does the guard stand his ground?
  pl: Czy strażnik dotrzyma pola?
map: {width: 14, height: 6}
odds: braves
fighters:
  - {id: guard, creature: guard, at: {x: 8, y: 3}}
  - {id: skeleton, creature: skeleton, at: {x: 11, y: 3}}
script:
  - {skip: round}
inputs: [guard.stats.composure]
shows: [cw.fear.backs-away, CW-6]
seed: 159
