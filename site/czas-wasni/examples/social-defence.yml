name: {en: One time in sixteen, pl: Raz na szesnaście}
question:
  en: Can a guard talk a judge round?
  pl: Czy strażnik przegada sędziego?
odds: swayed
fighters:
  - {id: guard, creature: guard}
  - {id: judge, creature: envoy, with: {name: {en: Judge, pl: Sędzia}, stats: {intelligence: 75, composure: 40}}}
script:
  - {id: speech, by: guard, do: social, target: judge}
inputs: [speech.appeal, guard.stats.charisma, judge.stats.intelligence, judge.stats.composure]
shows: [cw.social.resisted]
seed: 198
