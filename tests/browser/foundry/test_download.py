"""The built site offers both packages."""

from zipfile import ZipFile

import pytest


@pytest.mark.parametrize("page", ["foundry/", "pl/foundry/"])
def test_the_page_downloads_the_module_and_the_host(reader, page):
    tab, paths = reader.visit(page), set()
    for link in tab.locator("main a[download]").all():
        with tab.expect_download() as started:
            link.click()
        with ZipFile(started.value.path()) as archive:
            paths |= set(archive.namelist())
    assert {"riposta/module.json", "riposta/site/runtime/runtime.json", "riposta-host/system.json"} <= paths
    assert any(path.startswith("riposta/packs/") for path in paths)
