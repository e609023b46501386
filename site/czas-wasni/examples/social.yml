name: {en: Drop that axe, pl: Rzuć ten topór}
question:
  en: Does the bandit give up?
  pl: Czy zbójca się podda?
odds: swayed
fighters:
  - {id: envoy, creature: envoy}
  - {id: bandit, creature: bandit}
script:
  - {id: speech, by: envoy, do: social, target: bandit, aim: surrender}
inputs:
  - speech.aim
  - speech.stat
  - speech.raises
  - path: bandit.languages
    label: {en: The bandit speaks, pl: Bandyta mówi}
    options:
      - {label: {en: Human, pl: po ludzku}, value: [Human]}
      - {label: {en: only the steppe tongue, pl: tylko w mowie stepu}, value: [Steppe]}
shows: [cw.social.lands.surrender]
seed: 136
