name: {en: Off the causeway, pl: Z grobli w błoto}
question:
  en: Does the orc end up in the bog?
  pl: Czy ork wyląduje w bagnie?
map:
  width: 12
  height: 6
  areas: [{terrain: very-difficult, name: {en: Bog, pl: Bagno}, x: 6, y: 0, width: 6, height: 6}]
odds: hit
fighters:
  - {id: hero, creature: adventurer, at: {x: 3, y: 3}}
  - {id: orc, creature: orc, at: {x: 4, y: 3}}
script:
  - {id: blow, by: hero, do: attack, target: orc, push: true}
inputs: [blow.push, blow.called]
shows: [cw.raise.pushed]
seed: 142
lead: push
