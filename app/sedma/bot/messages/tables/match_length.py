"""How long a match is, in words."""

from sedma.bot.messages.texts import Texts
from sedma_engine import Rules


def match_length(rules: Rules, texts: Texts) -> str:
    """A clause to follow a comma: "played to 10", or "played over 4 deals"."""
    if rules.deals:
        return texts.plain("length-deals", deals=rules.deals)
    return texts.plain("length-target", target=rules.target)
