"""The rulebook under a reader's own rules. `printed` are the settings that the site was built with."""

from typing import TypedDict

from riposta.app.stat_blocks import RuledBlock, changed_blocks
from riposta.core.events import Json
from riposta.core.settings import differing, typed_settings, usable_settings
from riposta.locales import LANGUAGES
from riposta.presentation.book import Book, book_changes
from riposta.rulesets import get_ruleset

__all__ = ["change", "stat_blocks"]


class ChangedBook(TypedDict):
    """`books` are by language."""

    settings: dict[str, str]
    books: dict[str, Book]


def change(ruleset: str, settings: Json, changes: Json, printed: Json) -> ChangedBook:
    """The stored `settings`, as far as they can be used, with `changes`. A bad change is refused."""
    game = get_ruleset(ruleset)
    after = differing(game, usable_settings(game, settings) | typed_settings(game, changes))
    return {
        "settings": after,
        "books": {lang: book_changes(game, after, printed, lang) for lang in LANGUAGES},
    }


def stat_blocks(ruleset: str, settings: Json, printed: Json, lang: str) -> dict[str, RuledBlock]:
    """The library's entries that must be drawn again, by id."""
    return changed_blocks(ruleset, usable_settings(get_ruleset(ruleset), settings), printed, lang)
