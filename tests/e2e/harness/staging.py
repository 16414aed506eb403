"""Positions that a shuffle would rarely bring: the real page, with views that the test sends."""

import asyncio
import json

_ROUNDS = ["9h Th Uh 7h", "9b Tb Ub 7b", "9l Oh Kh 7l", "9a Ah Ob 7a"]
LONGEST_TRICK = [card for cards in _ROUNDS for card in cards.split()]


def staged_view(players, cards=(), *, deal=None, **changes):
    """Seat 0's view of a trick that it led, with these cards played."""
    plays = [{"seat": turn % players, "card": card} for turn, card in enumerate(cards)]
    trick = {"plays": plays, "holder": plays[-1]["seat"], "points": 30} if plays else None
    names = ["Jana", "Maxmiliána Nejdelší-Příjmení z Horní Dolní", "Petr", "محمد عبد الله"]
    return {
        "type": "table",
        "table": "K7M2QX9P",
        "version": 1,
        "phase": "playing",
        "seat": 0,
        "hand": ["Tl", "Ua", "Oa", "Kb"],
        "legal": ["Tl", "Ua", "Oa", "Kb"],
        "score": [0] * players,
        "players": players,
        "rules": {"target": 10, "turn": "answered", "burning": "ends"},
        "seats": [{"name": name, "person": True, "computer": None} for name in names[:players]],
        "time_left": None,
        "replace_in": None,
        "winners": [],
        "credited": [],
        "deal": {
            "number": 0,
            "to_move": 0,
            "deciding": False,
            "talon": 16,
            "hand_sizes": [4] * players,
            "points": [0] * players,
            "trick": trick,
            "takers": [],
            "tricks": 0,
            "last_trick": None,
            "solo": None,
            "side": [0, 2] if players == 4 else [0],
            "burns": [],
            "result": None,
        }
        | (deal or {}),
    } | changes


def answer_to(request, answer):
    return answer | {"id": request["id"]} if "id" in request else answer


class Stage:
    """Answers a profile's socket. `moves` gets what the app plays."""

    def __init__(self, view):
        self.view = view
        self.moves = asyncio.Queue()
        self._socket = None
        self._unanswered = {}  # the id of the app's latest move

    async def open(self, devices, server, profile):
        await profile.route_web_socket("**/ws", self._accept)
        return await devices.tab(f"{server.url}/?table={self.view['table']}", profile)

    def show(self, view):
        self.view = view | {"version": self.view["version"] + 1}
        self._reply(self.view)

    def refuse(self, reason):
        error = {"type": "error", "reason": reason, "table": self.view["table"]}
        self._reply(error)

    def announce(self, text):
        current = {"posted_at": 1, "texts": {"en": text}, "lapses_in": 60_000}
        self._socket.send(json.dumps({"type": "announcement", "current": current}))

    def _reply(self, message):
        self._socket.send(json.dumps(message | self._unanswered))
        self._unanswered = {}

    def _accept(self, socket):
        self._socket = socket
        socket.on_message(self._answer)

    def _answer(self, frame):
        message = json.loads(frame)
        answers = {"hello": {"type": "welcome", "name": ""}, "join": self.view}
        answers["list"] = {"type": "tables", "tables": [], "queue": None}
        if message["type"] == "move":
            self._unanswered = {"id": message["id"]}
            self.moves.put_nowait(message["move"])
        elif message["type"] == "replace":
            self.moves.put_nowait(message)
        elif answer := answers.get(message["type"]):
            self._socket.send(json.dumps(answer_to(message, answer)))
        else:
            self._socket.send(json.dumps({"type": "pong"}))
