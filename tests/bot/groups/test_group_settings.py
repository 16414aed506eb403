"""/settings in a group."""

import re

import pytest

from sedma.bot.messages.group_text import describe_settings
from sedma.bot.messages.texts import LANGUAGES, texts_for
from sedma.bot.reading.settings import setting_in
from sedma.groups.settings import GroupSettings
from sedma.tables.table import Setup
from sedma_engine import Rules
from tests.support.conversation import code_in, reads, toast

ANONYMOUS = {"id": 1087968824, "is_bot": True, "first_name": "Group"}
NO_SETTINGS = [
    *("target", "target 0", "target 22", "deals -1", "deals 2.5", f"to {'9' * 5000}"),
    *("clock 4", "clock 25 h", "clock nan", "turn off", "language de", "season week"),
    *("zone GMT+2", "zone ../Prague", "zone Europe", "three", "three off", "turn alone"),
]


def as_chat(chat):
    return {"from": ANONYMOUS, "sender_chat": chat}


@pytest.mark.parametrize(
    ("typed", "changes"),
    [
        ("target 7", {"target": 7, "deals": None}),
        ("Deals: 21.", {"deals": 21}),
        ("hry4", {"deals": 4}),
        ("clock=30s", {"clock": 30}),
        ("čas 2 minuty", {"clock": 120}),
        ("clock 24 h", {"clock": 86400}),
        ("clock OFF", {"clock": None}),
        ("burning off", {"burning": "off"}),
        ("turn always", {"turn": "always"}),
        ("otočení vždy", {"turn": "always"}),
        ("three: red_king", {"three": "red_king"}),
        ("3 alone", {"three": "alone"}),
        ("Ve třech každý sám", {"three": "alone"}),
        ("jazyk česky", {"language": "cs"}),
        ("language auto", {"language": None}),
        ("time zone new york", {"zone": "America/New_York"}),
        ("zone America/New_York", {"zone": "America/New_York"}),
        ("pásmo Praha", {"zone": "Europe/Prague"}),
        ("sezóna štvrťrok", {"season": "quarter"}),
        *((typed, None) for typed in NO_SETTINGS),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_setting_as_people_type_it(typed, changes):
    assert setting_in(typed) == changes


@pytest.mark.parametrize("language", LANGUAGES)
async def test_every_button_sets_what_it_then_ticks(services, language):
    async def buttons(page):
        settings = await services.groups.settings("-41")
        keyboard = describe_settings(settings, texts_for(language), 2**31, page, "https://t.me")[1]
        return [button for row in keyboard.inline_keyboard[:-1] for button in row]

    pages = [button.callback_data.split(":")[2] for button in await buttons(None)]
    assert len(pages) == 8
    for page in pages:
        for button in await buttons(page):
            changes = setting_in(button.callback_data.split(":")[3])
            await services.groups.change_settings("-41", changes)
            ticked = [each.callback_data for each in await buttons(page) if "✓" in each.text]
            assert ticked == [button.callback_data]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rule", ["turn", "burning", "three"])
def test_a_house_rule_can_be_typed_as_the_message_shows_it(language, rule):
    texts = texts_for(language)
    keyboard = describe_settings(GroupSettings(), texts, 1, rule, "https://t.me")[1]
    for [button] in keyboard.inline_keyboard[:-1]:
        typed = f"{texts.plain(f'group-{rule}')}: {button.text.removeprefix('✓ ')}"
        assert setting_in(typed) == {rule: button.callback_data.split()[-1]}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_example_that_the_bot_gives_is_understood(language):
    examples = re.findall(
        "/settings ([^<]+)</code>", texts_for(language).html("group-settings-unclear")
    )
    assert len(examples) == 9
    assert [each for each in examples if setting_in(each) is None] == []


async def test_the_pub_rules_reach_tables_evenings_and_the_rules(group, jana, tables, services):
    always, alone = "even while holding the trick", "three players each play alone"
    assert "this group" not in (await jana.asks("/rules", group)).text
    await jana.asks("/settings turn always", group)
    assert "Three players: each alone" in (await jana.asks("/settings three alone", group)).text
    rules = Rules(turn="always", three="alone")

    of_three, of_four = await jana.asks("/play 3", group), await jana.asks("/play 4", group)
    assert (await tables.find(code_in(of_three))).setup == Setup(3, rules)
    assert always in of_four.text
    assert alone not in of_four.text
    evening = await jana.asks("/evening", group)
    code = code_in(evening).removeprefix("evening-")
    assert (await services.evenings.load(code)).plan.rules == rules
    for message in (of_three, evening, await jana.asks("/rules", group)):
        assert always in message.text
        assert alone in message.text


async def test_every_table_starts_from_the_groups_rules_even_as_a_supergroup(
    group, jana, petr, tables, bot_api
):
    message = await petr.asks("/settings", group)
    await toast(jana, message, "Match")
    await reads(message, "another number")
    await toast(jana, message, "4 deals")
    await reads(message, "4 deals", "Only admins")
    assert "45 s" in (await jana.asks("/settings clock 45", group)).text
    supergroup = group.migrate(jana)
    await bot_api.updates.confirmed()
    await jana.asks("/settings burning bonus", supergroup)

    rules = Rules(deals=4, burning="bonus")
    for typed, players in (("/play 4", 4), ("/play", 2)):
        invitation = await petr.asks(typed, supergroup)
        assert (await tables.find(code_in(invitation))).setup == Setup(players, rules, 45)
        assert all(words in invitation.text for words in ("4 deals", "45", "House rules"))
    jana.says("/start")
    await jana.chat.next_message()
    jana.says("Anyone?", supergroup)
    challenge = await petr.asks("/play", supergroup, reply_to=supergroup.history[-1])
    table = await tables.find(code_in(challenge))
    assert (table.setup, table.challenge) == (Setup(2, rules, 45), True)
    for elsewhere in (petr.chat, bot_api.group()):
        assert (await tables.find(code_in(await petr.asks("/play", elsewhere)))).setup == Setup()


async def test_nobody_but_an_admin_changes_anything(group, jana, petr, services, bot_api):
    message = await jana.asks("/settings", group)
    await toast(jana, message, "Season")
    await reads(message, "running season")
    assert "Only" in await toast(petr, message, "year")
    assert "Only" in (await petr.asks("/settings target 3", group)).text
    channel = as_chat({"id": -1009, "type": "channel"})
    assert "Only" in (await petr.asks("/settings target 3", group, **channel)).text
    assert "nothing has changed" in (await jana.asks("/settings target 22", group)).text
    bot_api.fail("getChatMember")
    assert "didn't tell me" in await toast(jana, message, "year")
    group.admins.clear()
    assert "Only" in await toast(jana, message, "year")
    assert await services.groups.settings(str(group.id)) == GroupSettings()

    await jana.asks("/settings target 3", group, **as_chat(group.to_json()))
    assert (await services.groups.settings(str(group.id))).rules.target == 3


async def test_a_mended_slip_is_read_again(group, jana):
    await jana.asks("/settings zone Lodnon", group)
    jana.edits(group.history[-2], "/settings zone London")
    assert "Europe/London" in (await group.next_message()).text


async def test_the_bot_speaks_the_groups_language_there_and_only_there(group, jana, petr):
    assert "Jak se hraje" in (await jana.asks("/settings language cs", group)).text
    assert "žádný zápas" in (await petr.asks("/stats", group)).text
    assert (await petr.asks("/play", group)).button("Přidat")
    petr.says("/start")
    await petr.chat.next_message()
    assert "finished a match" in (await petr.asks("/stats")).text
    assert "hledá" in (await petr.asks("/quick", group)).text.lower()

    jana.says("Anyone?", group)
    petr.says("/play", group, reply_to=group.history[-1])
    mention = [await group.next_message() for _ in range(2)]
    assert any(each.text.startswith("Jana:") and each.button("Přijmout") for each in mention)
