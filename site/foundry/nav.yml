title: {en: Foundry VTT, pl: Foundry VTT}
pages:
  - index.md
  - playing.md
