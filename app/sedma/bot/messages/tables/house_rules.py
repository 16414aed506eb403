"""Whatever sets a table apart from the usual rules and clock, in words."""

from sedma.bot.messages.texts import Texts
from sedma.tables.table import Setup


def house_rules(setup: Setup, texts: Texts) -> str:
    """A line of HTML, or nothing. The match's length has its place in the headline."""
    rules, unusual = setup.rules, []
    if setup.players == 3 and rules.three == "alone":
        unusual.append(texts.plain("house-three-alone"))
    if rules.turn == "always":
        unusual.append(texts.plain("house-turn-always"))
    if rules.turn == "final":
        unusual.append(texts.plain("house-turn-final"))
    if rules.burning == "bonus":
        unusual.append(texts.plain("house-burning-bonus"))
    if rules.burning == "off":
        unusual.append(texts.plain("house-burning-off"))
    if setup.clock:
        unusual.append(texts.plain("house-clock", seconds=f"{setup.clock:g}"))
    return texts.html("house-rules", rules="; ".join(unusual)) if unusual else ""
