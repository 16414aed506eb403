import html
import re

import pytest

from sedma.privacy import policy
from tests.formats.keys import FLEETING_KEYS, KEYS, NEW_KEYS
from tests.formats.test_snapshots import SNAPSHOTS, read
from tests.privacy.stored import TOPIC_OF, TOPICS, kept_too_long, longest_kept, promised


def test_the_policy_has_a_section_for_every_family_of_keys():
    assert set(TOPIC_OF) == {*KEYS, *FLEETING_KEYS, *NEW_KEYS}
    assert set(promised("en")) == set(TOPICS)


@pytest.mark.parametrize("language", ["cs", "sk"])
def test_a_translation_has_the_same_parts_and_numbers(language):
    def outline(language):
        return re.findall(r"<(?:h\d|li|p|section)\b[^>]*>|\d+", policy.page(language, "?"))

    assert promised(language) == promised("en")
    assert outline(language) == outline("en")


def test_redis_keeps_each_thing_for_as_long_as_the_policy_says():
    snapshot, stated = read(SNAPSHOTS[-1]), promised("en")
    keys, taken_at = snapshot["keys"], snapshot["taken_at"]
    assert kept_too_long(keys, taken_at) == []
    for topic, (lifetime, name) in longest_kept(keys, taken_at).items():
        assert lifetime > stated[topic] / 2, f"the policy overstates {name}"


def test_a_key_that_outlives_its_section_is_noticed():
    name = "sedma:{1}:player:1:contact"
    assert kept_too_long({name: {"expires_in": promised("en")["profile"]}}, 0) == [name]


@pytest.mark.parametrize(
    ("contact", "targets"),
    [
        ("Jana Nováková, jana.n+hra@example.com.", ["mailto:jana.n+hra@example.com"]),
        ("@jana_n or t.me/petr_k", ["https://t.me/jana_n", "https://t.me/petr_k"]),
        ("(https://example.com/@jana?a=1&b=2).", ["https://example.com/@jana?a=1&amp;b=2"]),
        ("Jana <jana@example.com>", ["mailto:jana@example.com"]),
        ("<script>$title ${x}</script> javascript:alert(1)", []),
        ('https://example.com/"onclick="x', ["https://example.com/"]),
    ],
)
def test_the_contact_stays_text_and_its_addresses_are_links(contact, targets):
    [shown] = re.findall("<address>(.*)</address>", policy.page("en", contact))
    assert re.findall('<a href="([^"]*)">', shown) == targets
    text = re.sub('<a href="[^"]*">|</a>', "", shown)
    assert "<" not in text
    assert html.unescape(text) == contact


async def test_anyone_gets_the_page_in_their_language(start_site, http):
    url = await start_site(contact="jana@example.com") + "/privacy"
    for query, wishes, language in [
        ("", "", "en"),
        ("", "cs-CZ,cs;q=0.9,en;q=0.8", "cs"),
        ("", "de, en;q=0.5, SK-sk;q=0.7", "sk"),
        ("", "cs;q=0, de", "en"),
        ("", ";;,q=,cs;q=x", "en"),
        ("?lang=sk", "cs", "sk"),
        ("?lang=../x", "cs", "cs"),
    ]:
        async with http.get(url + query, headers={"Accept-Language": wishes}) as response:
            page = await response.text()
        assert (response.status, response.content_type) == (200, "text/html")
        assert f'<html lang="{language}">' in page
        assert 'href="mailto:jana@example.com"' in page


def test_with_no_contact_the_page_says_so():
    assert "<address>The owner has not given a contact yet.</address>" in policy.page("en", None)
