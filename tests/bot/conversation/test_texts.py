import ast
import gc
import re
from pathlib import Path
from typing import get_args

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl

import sedma.bot
from sedma.bot.menu import COMMANDS
from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.calls.settings import KINDS
from sedma.demo.bot_api.formatting import parse
from sedma_engine import Level

BOT = Path(sedma.bot.__file__).parent


def catalogue(language):
    """Each text's id, with the names of its variables."""
    subjects = (BOT / "messages" / "locales" / language).glob("*.ftl")
    source = "\n".join(subject.read_text(encoding="utf-8") for subject in subjects)
    entries = FluentParser().parse(source).body
    assert not [entry.content for entry in entries if isinstance(entry, ftl.Junk)]
    ids = [entry.id.name for entry in entries if isinstance(entry, ftl.Message)]
    assert sorted(ids) == sorted(set(ids))
    return {
        entry.id.name: set(re.findall(r"\$(\w+)", source[entry.span.start : entry.span.end]))
        for entry in entries
        if isinstance(entry, ftl.Message)
    }


def texts_in_use():
    gc.collect()  # In Python 3.11, a finaliser that reports an error breaks a parse under way.
    used = {f"command-{name}": set() for name in COMMANDS}
    used |= {f"level-{level}": set() for level in get_args(Level)}
    used |= {f"setting-{kind}": set() for kind in KINDS}
    for path in BOT.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(
                    ast.Attribute(attr="say" | "html" | "plain"), [ast.Constant(id_), *_]
                ):
                    used[id_] = {keyword.arg for keyword in node.keywords}
                case ast.Call(ast.Name("saying" | "_CannotError"), [ast.Constant(id_)]):
                    used[id_] = {keyword.arg for keyword in node.keywords}
                case ast.Assign([ast.Name("_REFUSALS")], ast.Dict(values=ids)):
                    used |= {id_.value: set() for id_ in ids}
    return used


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_catalogue_has_exactly_the_texts_and_variables_that_the_code_uses(language):
    assert catalogue(language) == texts_in_use()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_text_is_valid_html_and_shows_its_values_literally(language):
    value = "Jiří + & <b>{ $x }"
    for text_id, names in catalogue(language).items():
        html = texts_for(language).html(text_id, **dict.fromkeys(names, value))
        assert parse(html, "HTML")[0].count(value) == len(names)


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_help_names_every_command(language):
    assert set(re.findall(r"(?<!<)/(\w+)", texts_for(language).html("help"))) == set(COMMANDS)


def test_a_language_tag_picks_its_catalogue_or_english():
    tags = ["cs", "sk-SK", "CS-cz", "de", "", None, "../en"]
    assert [texts_for(tag).language for tag in tags] == ["cs", "sk", "cs", "en", "en", "en", "en"]
