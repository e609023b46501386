name: {en: No shield stops a bear, pl: Niedźwiedzia nie zatrzyma tarcza}
question:
  en: Can a soldier stop a bear's paw?
  pl: Czy żołnierz zatrzyma niedźwiedzią łapę?
odds: hit
fighters:
  - {id: bear, creature: bear}
  - {id: soldier, creature: man-at-arms}
settings: {initiative: off, criticals: sudden-death}
script:
  - {by: bear, do: attack, target: soldier}
reactions:
  - {id: answer, by: soldier, do: defend}
inputs:
  - path: answer
    label: {en: The soldier, pl: Zbrojny}
    options:
      - {label: {en: tries for a counter, pl: liczy na kontrę}, value: {do: defend}}
      - {label: {en: dodges, pl: robi unik}, value: {do: dodge}}
      - {label: {en: stays put, pl: stoi w miejscu}, value: {do: endure}}
dice: [36, 41, 3]
shows: [WH-22, wfrp.result.hit]
picture: exchange
compare: {dice: [36, 3]}
