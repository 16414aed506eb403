"""The demo's made-up bot, people and group."""

from dataclasses import dataclass, field

from sedma.demo.bot_api import BotApi, Chat, User

# Telegram's ids fit in 52 bits, and JavaScript is exact up to 53. An owner may go on to use the
# demo's data with a real token, and nobody real must then inherit a seat or get a message.
_BEYOND_TELEGRAM = 2**52

BOT_ID = _BEYOND_TELEGRAM + 1000
BOT_USERNAME = "sedma_demo_bot"

_GROUP = "U Sedmy"
# Name, language, username, and whether they have started the bot. Stored games know a person by
# their place here, so add only at the end.
_PEOPLE = [
    ("Jana", "en", "jana_demo", True),
    ("Petr", "cs", "petr_demo", True),
    ("Zuzana", "sk", "zuzana_demo", True),
    ("Matúš", "sk", None, False),
]


@dataclass(frozen=True)
class People:
    users: dict[int, User]
    group: Chat  # it holds them all
    self_playing: set[int] = field(default_factory=set)


def add_people(api: BotApi) -> People:
    people = People({}, Chat(api, -(_BEYOND_TELEGRAM + 2000), "group", _GROUP))
    for number, (name, language, username, started) in enumerate(_PEOPLE, _BEYOND_TELEGRAM + 1):
        user = people.users[number] = api.user(number, name, language=language, username=username)
        people.group.members.add(number)
        if started:
            user.says("/start")
    return people
