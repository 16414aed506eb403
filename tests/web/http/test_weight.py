"""The page names every file of the app, so this is all that a first table needs."""

import re

from sedma.web.http.assets import STATIC

BUDGET = 120_000


async def test_the_page_loads_every_file_at_once_so_a_deploy_can_take_none_away(site, http):
    page = await (await http.get(site)).text()
    built = {file.name for file in (STATIC / "assets").iterdir()}
    named = set(re.findall(r'"/assets/([^"]+)"', page))

    assert built == {name + packing for name in named for packing in ("", ".gz", ".br")}
    for name in named:
        source = await (await http.get(f"{site}/assets/{name}")).text()
        assert not re.search(r"\bimport\(|/assets/|@import", source), name


async def test_everything_up_to_the_first_table_is_within_the_budget(site, http):
    page = await (await http.get(site)).read()
    sizes = {"page": len(page)}
    for path in re.findall(r'(?:src|href)="([^"]+)"', page.decode()):
        async with http.get(site + path, headers={"Accept-Encoding": "gzip"}) as response:
            assert response.status == 200
            sizes[path] = response.content_length

    assert any(path.endswith(".js") for path in sizes)
    assert sum(sizes.values()) <= BUDGET, sizes
