"""The demo's made-up bot, people and group."""

from dataclasses import dataclass, field

from sedma.demo.bot_api import BotApi, Chat, User

# Telegram's ids fit in 52 bits, and JavaScript is exact up to 53. An owner may go on to use the
# demo's data with a real token, and nobody real must then inherit a seat or get a message.
_BEYOND_TELEGRAM = 2**52

BOT_ID = _BEYOND_TELEGRAM + 1000
BOT_USERNAME = "sedma_demo_bot"
OWNER_ID = _BEYOND_TELEGRAM + 1  # Jana

_GROUP = "U Sedmy"
_ADMINS = ("Jana", "Petr")
# Name, language, username, and whether they have started the bot. Stored games know a person by
# their place here, so add only at the end.
_PEOPLE = [
    ("Jana", "en", "jana_demo", True),
    ("Petr", "cs", "petr_demo", True),
    ("Zuzana", "sk", "zuzana_demo", True),
    ("Matúš", "sk", None, False),
    ("Ondřej", "cs", "ondrej_demo", True),
    ("Katka", "sk", "katka_demo", True),
    ("Radek", "cs", "radek_demo", True),
    ("Lucie", "en", "lucie_demo", True),
]
_AT_FIRST = 4  # The others are regulars, whom the visitor can bring in.


@dataclass(frozen=True)
class People:
    users: dict[int, User]
    group: Chat  # it holds them all
    self_playing: set[int] = field(default_factory=set)

    @property
    def yet_to_come(self) -> int:
        return len(_PEOPLE) - len(self.users)

    def add_next(self) -> User:
        name, language, username, started = _PEOPLE[len(self.users)]
        number = _BEYOND_TELEGRAM + 1 + len(self.users)
        user = self.group.api.user(number, name, language=language, username=username)
        self.users[number] = user
        self.group.members.add(number)
        if name in _ADMINS:
            self.group.admins.add(number)
        if started:
            user.says("/start")
        return user


def add_people(api: BotApi) -> People:
    people = People({}, Chat(api, -(_BEYOND_TELEGRAM + 2000), "group", _GROUP))
    for _ in range(_AT_FIRST):
        people.add_next()
    return people
