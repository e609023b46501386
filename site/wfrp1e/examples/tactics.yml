name: {en: Knowing when to run, pl: "Wiedzieć, kiedy uciekać"}
fighters:
  - {id: watchman, creature: watchman, tactic: sensible}
  - {id: docker, creature: docker, tactic: cautious}
settings: {criticals: sudden-death}
inputs: [watchman.tactic, docker.tactic]
shows: [wfrp.told.fled]
compare: false
