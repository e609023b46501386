"""`{{ library RULESET }}`: all of a game's entries under their filters. With `names`, only links to them."""

from riposta import library
from riposta.formats.kinds import KINDS
from riposta.locales import translate
from riposta.locales.folding import fold
from riposta.publish.blocks import element, stat_block
from riposta.publish.build import Page
from riposta.publish.stat_blocks import entry_link


def render(page: Page, ruleset: str, only: str = "") -> str:
    if only not in ("", "names"):
        raise ValueError("only `names` may follow the rule set")
    parts = [] if only else [element("library", ruleset=ruleset)]
    for kind in KINDS:
        entries = library.entries(ruleset, kind)
        entries.sort(key=lambda entry: fold(library.load(entry.id, page.lang)["name"]))
        title = translate(f"library.kinds.{kind}", page.lang)
        if only:
            links = " ".join(entry_link(page, entry) for entry in entries)
            parts.append(f'<p class="library-names" data-pagefind-ignore><b>{title}</b> {links}</p>')
        else:
            parts += [
                f"## {title} {{#all-{kind}}}",
                stat_block.render(page, *(entry.id for entry in entries)),
            ]
    return "\n\n".join(parts)
