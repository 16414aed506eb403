import re
from pathlib import Path

import pytest

from tests.formats.keys import FLEETING_KEYS, KEYS

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def anchors(page):
    headings = re.findall(r"^#+ (.+)$", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_paths_lead_somewhere(page):
    text = page.read_text("utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
    for path in re.findall(r"`((?:app|engine|tests|scripts|webapp|docs)/[\w./-]+)`", text):
        assert (ROOT / path).exists(), path


def test_every_stored_key_is_listed():
    listed = set(re.findall("`([^`]+)`", (ROOT / "docs/data.md").read_text("utf-8")))
    assert {*KEYS, *FLEETING_KEYS} - listed == set()
