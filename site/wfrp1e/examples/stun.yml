name: {en: With the pommel, pl: Głowicą miecza}
question:
  en: Does the blow knock him out?
  pl: Czy cios go ogłuszy?
fighters:
  - {id: watchman, creature: watchman}
  - {id: ruffian, creature: ruffian}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: ruffian, aim: stun}
inputs: [watchman.stats.S, ruffian.stats.T, watchman.skills.strike_to_stun]
dice: [17, 67, 5, 21]
shows: [wfrp.roll.stun, wfrp.told.unconscious]
compare: {dice: [17, 5, 21]}
lead: stun
odds: unconscious harm
