name: {en: Nobody binds the wound, pl: Nikt nie opatruje rany}
question:
  en: How long does a bleeding man last?
  pl: Jak długo wytrzyma krwawiący?
odds: dead harm
fighters:
  - {id: watchman, creature: watchman, state: {wounds: 3, conditions: [bleeding-d4]}}
settings: {initiative: off, criticals: sudden-death}
script:
  - {skip: round, times: 2}
inputs: [watchman.state.wounds, settings.bleeding_criticals]
dice: [2, 3, 96]
shows: [WB-43, WB-40]
compare: false
