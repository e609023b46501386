title: {en: Reference, pl: Dokumentacja}
pages:
  - cli.md
  - python.md
  - formats.md
  - formats-fields.md
  - architecture.md
  - writing.md
  - examples.md
  - credits.md
