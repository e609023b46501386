name: {en: Past the last Wound, pl: Gdy Żywotność się kończy}
question:
  en: What happens when the Wounds run out?
  pl: Co się dzieje, gdy skończy się Żywotność?
fighters:
  - {id: watchman, creature: watchman}
  - {id: ruffian, creature: ruffian, state: {wounds: 3}}
settings: {initiative: off}
script:
  - {by: watchman, do: attack, target: ruffian}
inputs: [ruffian.state.wounds]
dice: [27, 68, 4, 14]
shows: [wfrp.told.critical, wfrp.told.chart]
compare: {dice: [27, 4, 14]}
lead: critical
odds: dead unconscious harm
