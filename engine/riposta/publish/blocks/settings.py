"""`{{ settings }}`, the switchboard, and `{{ settings NAME… }}`, a few settings beside their rule."""

from html import escape

from riposta.core.settings import Setting, label_of
from riposta.core.shapes import Rows
from riposta.locales import translate, words
from riposta.presentation.settings import differences_json
from riposta.publish.blocks.figures import figure, opening_tag, table_buttons
from riposta.publish.build import Page
from riposta.publish.markup import element
from riposta.publish.own_rules import game_json, printed_book, printed_settings
from riposta.rulesets import get_ruleset


def settings(page: Page, *names: str) -> str:
    ruleset = get_ruleset(page.section)
    if not names:
        return element("settings", game_json(page.build, ruleset.id, page.lang), _printed_board(page))
    known = {setting.name: setting for setting in ruleset.settings}
    if unknown := set(names) - set(known):
        raise ValueError(f"no setting {', '.join(sorted(unknown))}")
    return "\n\n".join(_line(page, known[name]) for name in names)


def _line(page: Page, setting: Setting) -> str:
    if isinstance(setting.figure, Rows):
        buttons = table_buttons(page.section, {setting.name}, page.lang)
        return f"{opening_tag('riposta-ruled', game=page.section, table=True)}{buttons}</riposta-ruled>"
    label = escape(words(label_of(get_ruleset(page.section), setting.name), page.lang))
    return f"{label}: {figure(page, setting.name)}\n{{.ruled-setting}}"


def _printed_board(page: Page) -> str:
    """Without scripts: what differs from the author's rules, then the other choices."""
    ruleset, lang = get_ruleset(page.section), page.lang
    changed = differences_json(ruleset, printed_settings(page.build, ruleset.id), lang)
    lines = []
    for one in changed:
        whose = translate("yours.whose.table", lang, {"author": one["authors"]})
        lines.append(f"{one['label']}: {one['text']}" + ("" if one["headers"] else f" ({whose})"))
    figures = printed_book(page.build, ruleset.id, lang)["figures"]
    choices = (figures[setting.name] for setting in ruleset.settings if setting.figure is None)
    lines += [f"{one['title']}: {one['text']}" for one in choices if one["whose"] == "author"]
    return f"<ul>{''.join(f'<li>{escape(line)}</li>' for line in lines)}</ul>"
