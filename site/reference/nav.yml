title: {en: Reference, pl: Dokumentacja}
pages:
  - "*.md"
