title: {en: Workshop, pl: Warsztat}
pages:
  - index.md
  - guide.md
