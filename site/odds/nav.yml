title: {en: Odds, pl: Szanse}
pages:
  - index.md
  - guide.md
  - findings.md
  - speed.md
