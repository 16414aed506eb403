import re


async def test_the_page_may_be_framed_by_telegram_and_loads_nothing_from_elsewhere(site, http):
    response = await http.get(site)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert "frame-ancestors 'self' https://web.telegram.org" in policy
    assert response.headers["Cache-Control"] == "no-cache"

    script = re.search(r'src="\.?/?(assets/[^"]+\.js)"', await response.text())[1]
    asset = await http.get(f"{site}/{script}", headers={"Accept-Encoding": "gzip"})
    assert (asset.status, asset.headers["Content-Encoding"]) == (200, "gzip")
    assert "immutable" in asset.headers["Cache-Control"]


async def test_only_the_apps_files_are_served(site, http):
    for path in ["assets/missing.js", "assets/..%2Findex.html", "assets/a%00", "server.py"]:
        assert (await http.get(f"{site}/{path}")).status == 404
