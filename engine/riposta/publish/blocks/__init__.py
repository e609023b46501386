"""Build-time blocks. `{{ stat-block guard }}` on a page calls `render(page, "guard")` in `stat_block.py`.

`render` returns Markdown or HTML. It raises `ValueError` or `RipostaError` if it is used wrongly.
"""

import json
import re
import shlex
from html import escape
from typing import Any

from riposta.core.errors import RipostaError
from riposta.publish.build import Page, log, source_name
from riposta.publish.discovery import modules_of

CODE = r"^ *(?P<fence>`{3,})(?s:.*?)^ *(?P=fence)|`[^`\n]+`"
_BLOCK = re.compile(CODE + r"|(?P<indent>^ *)?\{\{ *(?P<name>[a-z][a-z-]*)(?P<words> [^\n]*?)?\}\}", re.M)


def expand_blocks(markdown: str, page: Page) -> str:
    blocks = modules_of(__name__)

    def expand(found: re.Match[str]) -> str:
        if not found["name"]:
            return found[0]
        try:
            if found["name"] not in blocks:
                raise ValueError(f"no such block; there are: {', '.join(blocks)}")
            text: str = blocks[found["name"]].render(page, *shlex.split(found["words"] or ""))
        except (ValueError, RipostaError) as error:
            log.warning("%s: %s: %s", source_name(page.path, page.lang), found[0].strip(), error)
            return ""
        indent = found["indent"] or ""
        return indent + text.replace("\n", f"\n{indent}")

    return _BLOCK.sub(expand, markdown)


def element(name: str, data: Any = None, content: str = "", **attributes: str) -> str:
    """The HTML of `<riposta-NAME>`. Its script reads `data` with `embeddedData`; `content` is HTML."""
    listed = "".join(f' {key.replace("_", "-")}="{escape(value)}"' for key, value in attributes.items())
    if data is not None:
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        safe = text.replace("<", "\\u003c").replace("&", "\\u0026")
        content = f'<script type="application/json">{safe}</script>{content}'
    return f"<riposta-{name}{listed}>{content}</riposta-{name}>"
