name: {en: Ridden down, pl: Stratowany}
question:
  en: Can the orc stop every blow of a rider?
  pl: Czy ork zatrzyma każdy cios jeźdźca?
description: {en: He has the horse's actions as well as his own., pl: Do własnych akcji dokłada akcje konia.}
map: {width: 18, height: 6}
odds: hit
fighters:
  - {id: knight, creature: mounted-knight, at: {x: 2, y: 3}, with: {weapons: [{name: {en: Sword, pl: Miecz}, damage: 4d6}]}}
  - {id: orc, creature: orc, at: {x: 15, y: 3}}
script:
  - {by: knight, do: approach, target: orc}
  - {by: knight, do: attack, target: orc}
  - {by: knight, do: attack, target: orc}
  - {id: last, by: knight, do: attack, target: orc, by_mount: true}
inputs: [knight.skills, last.by_mount]
shows: [cw.round.score-mount, cw.attack.defended, cw.harm.wounds]
seed: 114
lead: defence 3
