import pytest

from sedma.bot.messages.tables.match_length import match_length
from sedma.bot.messages.texts import texts_for
from sedma_engine import Rules


@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", ["to 10", "over one deal", "over 4 deals", "over 8 deals"]),
        ("cs", ["do 10", "na 1 hru", "na 4 hry", "na 8 her"]),
        ("sk", ["do 10", "na 1 hru", "na 4 hry", "na 8 hier"]),
    ],
)
def test_a_length_is_worded_with_its_plural(language, words):
    for deals, ending in zip((None, 1, 4, 8), words, strict=True):
        assert match_length(Rules(deals=deals), texts_for(language)).endswith(ending)
