"""`{{ stat-block ID… }}`: library entries, each with Fight, Edit and Export."""

from riposta import library
from riposta.publish.build import Page
from riposta.publish.stat_blocks import stat_block


def render(page: Page, *ids: str) -> str:
    entries = {entry.id: entry for entry in library.entries()}
    if unknown := [name for name in ids if name not in entries]:
        raise ValueError(f"not in the library: {', '.join(unknown)}")
    return f'<div class="stat-blocks">{"".join(stat_block(page, entries[name]) for name in ids)}</div>'
