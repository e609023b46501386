name: {en: "Down, but breathing", pl: "Leży, ale oddycha"}
question:
  en: Does a hard blow put him down?
  pl: Czy mocny cios go powali?
fighters:
  - {id: watchman, creature: watchman}
  - {id: docker, creature: docker}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: watchman, do: attack, target: docker}
inputs: [docker.stats.T, docker.stats.WP, docker.thick_skinned, settings.toughness_threshold]
dice: [27, 68, 3, 74]
shows: [WH-19, wfrp.told.unconscious]
compare: {dice: [27, 3]}
lead: will
odds: unconscious harm
