"""`{{ foundry-downloads }}`: buttons for the two zips that the `foundry` step writes."""

from riposta.locales import translate
from riposta.publish.build import Page
from riposta.publish.foundry.manifests import HOST, MODULE


def render(page: Page) -> str:
    links = [
        f'<a class="{style}" href="{page.href(f"foundry/{name}.zip")}" download>'
        f"{translate(f'foundry.{kind}.download', page.lang)}</a>"
        for name, kind, style in ((MODULE, "module", "button primary"), (HOST, "system", "button"))
    ]
    return f'<div class="row">{"".join(links)}</div>'
