"""The page names all that a first table needs. A browser test checks that it loads no more."""

import re

from sedma.web.http.assets import STATIC

BUDGET = 120_000


async def test_everything_up_to_the_first_table_is_within_the_budget(site, http):
    page = await (await http.get(site)).read()
    sizes = {"page": len(page)}
    for path in re.findall(r'(?:src|href)="([^"]+)"', page.decode()):
        async with http.get(site + path, headers={"Accept-Encoding": "gzip"}) as response:
            assert response.status == 200
            sizes[path] = response.content_length
            source = await response.text()
        assert not re.search(r"/assets/|@import", source), path
        for imported in re.findall(r'(?:from|import)"\./([^"]+)"', source):
            assert f"/assets/{imported}" in page.decode(), "it is loaded at once, but not counted"

    assert any(path.endswith(".js") for path in sizes)
    assert sum(sizes.values()) <= BUDGET, sizes


def test_every_file_is_built_compressed_too():
    built = {file.name for file in (STATIC / "assets").iterdir()}
    plain = {name.removesuffix(".gz").removesuffix(".br") for name in built}

    assert built == {name + packing for name in plain for packing in ("", ".gz", ".br")}
