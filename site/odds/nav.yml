title: {en: Odds, pl: Szanse}
pages:
  - index.md
  - guide.md
