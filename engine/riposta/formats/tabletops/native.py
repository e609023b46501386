"""Our own JSON: a document, or a list of them."""

from riposta.core.events import Json


def export(document: Json, lang: str, settings: Json | None = None) -> Json:
    return document


def together(documents: list[Json]) -> Json | list[Json]:
    return documents[0] if len(documents) == 1 else documents
