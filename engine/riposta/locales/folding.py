"""Text without its accents, for matching names and making ids."""

import re
import unicodedata


def fold(text: str) -> str:
    """Lower case with no diacritics. Unicode does not decompose ł, so that is done by hand."""
    decomposed = unicodedata.normalize("NFKD", text.casefold().replace("ł", "l"))
    return "".join(letter for letter in decomposed if not unicodedata.combining(letter))


def slug(text: str) -> str:
    """ASCII letters and digits joined by hyphens; empty if the text has none."""
    return "-".join(re.findall("[a-z0-9]+", fold(text)))
