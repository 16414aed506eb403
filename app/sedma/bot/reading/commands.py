"""The one reading of a message as a command. Handlers get it as `command`."""

import difflib
import re
from collections.abc import Collection
from dataclasses import replace

from aiogram.filters import CommandObject
from aiogram.types import Message

from sedma.bot.reading.letters import folded, plain
from sedma.bot.reading.links import codes_in, link_in, looks_like_code
from sedma.bot.reading.sizes import is_unclear, size_in

SIZED = ("play", "quick")

_COMMAND = re.compile(
    r"""[\s"'„“”‚‘’`*(]*(?:@(?P<before>\w+)[\s,:]*)?(?P<slash>[/\\]+\ ?)?
    (?P<name>[^\W\d]+?)(?:_?(?P<glued>\d\w*))?\b(?:@(?P<after>\w+))?(?P<rest>.*)""",
    re.VERBOSE | re.DOTALL,
)
# What people try in their own language, or know from other bots.
_SYNONYMS = {
    "play": "hra hrat hraj hrej hrajem hrajeme game new newgame invite challenge rematch odveta",
    "evening": "vecer turnaj tournament",
    "quick": "rychla rychle rychlo hledat hladat find search",
    "daily": "denni denna dnes today",
    "rules": "pravidla",
    "stats": "statistiky vysledky zebricek rebricek top leaderboard profile rating",
    "help": "pomoc napoveda pomocnik menu commands",
    "settings": "nastaveni nastavenia jazyk language lang mute stop",
    "privacy": "soukromi sukromie gdpr policy data export",
    "forget": "zapomen zabudni smazat vymazat delete",
}


def read_command(message: Message, username: str, known: Collection[str]) -> CommandObject | None:
    """None for other talk, and for another bot's command. A pasted link reads as its /start."""
    private = message.chat.type == "private"
    command = _typed(_without_people(message), username.lower())
    # Without its slash, only a command's very name counts, and only if it is said to the bot.
    if command and not command.prefix:
        sized = command.command in SIZED and size_in(command.args)
        bare = sized or not command.args
        if not (command.command in known and bare and (private or command.mention)):
            command = None
    if command is None:
        start = _link(message) if private else None
        return CommandObject(command="start", args=start) if start else None
    args = command.args or ""
    if command.command in ("start", "play", "evening") and (start := link_in(args)):
        return replace(command, command="start", args=start)
    if command.command == "play" and _is_only_a_code(args):
        return replace(command, command="start")
    return command


def meaning(message: Message, command: CommandObject | None) -> str:
    """What a message asks for. Mending a slip that changed nothing leaves it the same."""
    text = message.text or message.caption or ""
    if command is None:
        return repr(codes_in(text))
    if command.command not in SIZED:
        takes_words = command.command in ("start", "settings", "evening")
        return repr((command.command, command.args if takes_words else None))
    entities = message.entities or message.caption_entities or []
    named = [each.user.id for each in entities if each.user], re.findall(r"\s@\w+", text.lower())
    return repr((command.command, size_in(command.args), is_unclear(command.args), named))


def nearest(word: str, known: Collection[str], *, slashed: bool = True) -> str | None:
    """The command that an unknown word was probably meant to be. Mere talk must come closer."""
    names = {name: name for name in known}
    names |= {other: name for name in known for other in _SYNONYMS.get(name, "").split()}
    close = difflib.get_close_matches(folded(word[:32]), names, 1, 0.75 if slashed else 0.88)
    return names[close[0]] if close else None


def _typed(text: str, username: str) -> CommandObject | None:
    found = _COMMAND.match(plain(text))
    if found is None:
        return None
    addressee = (found["after"] or found["before"] or "").lower()
    # A bot's name ends in "bot", so a digit after ours is an argument that lacks its space.
    tail = addressee.removeprefix(username)
    if addressee and tail and not (tail != addressee and tail.isdecimal()):
        return None
    rest, own = re.subn(rf"(?i)@{re.escape(username)}\b", " ", found["rest"])
    args = " ".join(f"{found['glued'] or ''} {tail} {rest}".split()).lstrip(":,=. ")
    return CommandObject(
        prefix="/" if found["slash"] else "",
        command=folded(found["name"]),
        mention=username if addressee or own else None,
        args=args if re.search(r"\w", args) else None,
    )


def _without_people(message: Message) -> str:
    """Someone mentioned by name may well be called "Petr 2"."""
    text = message.text or message.caption or ""
    units = bytearray(text.encode("utf-16-le", "surrogatepass"))
    for entity in message.entities or message.caption_entities or []:
        if entity.user:
            name = slice(2 * entity.offset, 2 * (entity.offset + entity.length))
            units[name] = b" \0" * (len(units[name]) // 2)
    return units.decode("utf-16-le", "replace")


def _link(message: Message) -> str | None:
    """A forwarded invitation may have its link only behind a word or a button."""
    entities = message.entities or message.caption_entities or []
    rows = message.reply_markup.inline_keyboard if message.reply_markup else []
    hidden = [each.url for each in entities] + [button.url for row in rows for button in row]
    return link_in(" ".join(filter(None, [message.text or message.caption, *hidden])))


def _is_only_a_code(args: str) -> bool:
    whole = re.sub(r"\W", "", args).upper()
    return codes_in(args)[:1] == [whole] and looks_like_code(args) and not _is_a_size(args)


def _is_a_size(args: str) -> bool:
    """As in `2vs2 dnes`, which fits a code's alphabet. A code may begin with a 3 as well."""
    return "@" in args or (size_in(args) is not None and args != args.upper())
