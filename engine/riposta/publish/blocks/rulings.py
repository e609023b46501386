"""`{{ rulings }}`: every ruling written in this section, each with a link to where it applies."""

import posixpath
import re
from textwrap import indent

from riposta.locales import translate
from riposta.publish.blocks import expand_blocks
from riposta.publish.build import Page, Rule

_RELATIVE_LINK = re.compile(r"\]\((?![a-z]+:)([^)#]*)")


def render(page: Page) -> str:
    rulings = [rule for rule in page.rules.values() if rule.text and rule.page.startswith(f"{page.section}/")]
    rulings.sort(key=lambda rule: int(rule.id.rpartition("-")[2]))
    return "\n\n".join(_box(rule, page) for rule in rulings if rule.page != page.path)


def _box(rule: Rule, page: Page) -> str:
    def relinked(found: re.Match[str]) -> str:
        target = posixpath.join(posixpath.dirname(rule.page), found[1]) if found[1] else rule.page
        return f"]({page.link(posixpath.normpath(target))}"

    text = expand_blocks(_RELATIVE_LINK.sub(relinked, rule.text), page)
    home = f"[{translate('example.ruling_home', page.lang)}](rule:{rule.id})\n{{.hint}}"
    return f'!!! ruling "{rule.id} {rule.title}"\n' + indent(f"{text}\n\n{home}", "    ")
