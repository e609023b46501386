"""`{{ limits }}`: how much a file may hold, from the engine's own constants."""

from riposta.core import dice
from riposta.formats import limits
from riposta.library.encounters import MAX_FIGHTERS
from riposta.locales import translate
from riposta.publish.build import Page


def render(page: Page) -> str:
    figures = {
        "file": f"{limits.MAX_BYTES // 10**6} MB",
        "yaml": f"{limits.MAX_YAML_CHARACTERS // 10**6} MB",
        "json5": f"{limits.MAX_JSON5_CHARACTERS // 10**3} kB",
        "documents": limits.MAX_DOCUMENTS,
        "values": f"{limits.MAX_VALUES:,}".replace(",", "," if page.lang == "en" else "\u00a0"),
        "columns": limits.MAX_COLUMNS,
        "depth": limits.MAX_DEPTH,
        "dice": dice.Dice(dice.MAX_DICE, dice.MAX_SIDES, dice.MAX_BONUS).text(page.lang),
        "fighters": MAX_FIGHTERS,
        "problems": limits.MAX_PROBLEMS,
    }
    head = [translate(f"formats.page.{key}", page.lang) for key in ("what", "limit")]
    rows = [(translate(f"formats.page.limit.{key}", page.lang), figure) for key, figure in figures.items()]
    return "\n".join(f"| {what} | {figure} |" for what, figure in [head, ("---", "--:"), *rows])
