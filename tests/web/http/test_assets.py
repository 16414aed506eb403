import os
import re

from sedma.web.http import assets


async def test_the_page_may_be_framed_by_telegram_and_loads_nothing_from_elsewhere(site, http):
    response = await http.get(site)
    policy = response.headers["Content-Security-Policy"]
    assert "default-src 'self';" in policy
    assert policy.endswith(
        "frame-ancestors 'self' https://web.telegram.org https://webk.telegram.org "
        "https://weba.telegram.org https://webz.telegram.org"
    )
    assert response.headers["Cache-Control"] == "no-cache"

    script = re.search(r'src="\.?/?(assets/[^"]+\.js)"', await response.text())[1]
    asset = await http.get(f"{site}/{script}", headers={"Accept-Encoding": "gzip"})
    assert (asset.status, asset.headers["Content-Encoding"]) == (200, "gzip")
    assert "immutable" in asset.headers["Cache-Control"]


async def test_only_the_apps_files_are_served(site, http):
    for path in ["assets/missing.js", "assets/..%2Findex.html", "assets/a%00", "server.py"]:
        assert (await http.get(f"{site}/{path}")).status == 404


async def test_a_new_page_of_the_same_size_and_time_is_not_taken_for_the_old(
    site, http, tmp_path, monkeypatch
):
    def build(text):
        (tmp_path / "index.html").write_text(text)
        os.utime(tmp_path / "index.html", (1, 1))

    monkeypatch.setattr(assets, "STATIC", tmp_path)
    build("old")
    tag = (await http.get(site)).headers["ETag"]
    for known in (tag, f"W/{tag}"):  # A proxy that compresses makes the tag weak.
        assert (await http.get(site, headers={"If-None-Match": known})).status == 304
    build("new")
    for asked in ({"If-None-Match": tag}, {"If-Modified-Since": "Thu, 01 Jan 1970 00:00:01 GMT"}):
        assert await (await http.get(site, headers=asked)).text() == "new"
