"""`{{ file-link PATH "TEXT" }}`: a link to a file that a step writes, which MkDocs does not know of."""

from html import escape

from riposta.publish.build import Page


def render(page: Page, path: str, text: str) -> str:
    return f'<a href="{escape(page.href(path))}">{escape(text)}</a>'
