title: {en: Library, pl: Biblioteka}
pages:
  - index.md
