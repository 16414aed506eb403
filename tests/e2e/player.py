"""Someone using the app in English, by the roles and names that a screen reader would hear."""

import asyncio
import json
import re

from playwright.async_api import expect


class Player:
    def __init__(self, page):
        self.page = page
        self.app = page.main_frame
        self.telegram = None
        self.sockets = []
        self.views = []  # what the server sent, to check the screen against
        page.on("websocket", self._listen)

    def button(self, name):
        return self.app.get_by_role("button", name=name, exact=True)

    def text(self, text):
        return self.app.get_by_text(text)

    @property
    def hand(self):
        return self.app.get_by_role("region", name="Your hand")

    @property
    def playable(self):
        return self.hand.get_by_role("button", disabled=False)

    @property
    def trick(self):
        return self.app.get_by_role("region", name="Trick").get_by_role("listitem")

    @property
    def match_result(self):
        return self.app.get_by_role("dialog", name="Result of the match")

    async def choose(self, group, option):
        choices = self.app.get_by_role("group", name=group)
        await choices.get_by_role("radio", name=str(option), exact=True).check()

    async def open_table(self, players=2, *, computers=0, target=1, burning="Off"):
        """Burning is off unless asked for, so that no deal ends before a test has seen it."""
        await self.button("New table").click()
        await self.choose("Players", players)
        await self.choose("Computers", computers)
        await self.choose("Game points to win", target)
        await self.choose("Burning", burning)
        await self.button("Open the table").click()

    async def table_code(self):
        code = self.app.get_by_role("status", name="Table code")
        return (await code.inner_text()).replace(" ", "")

    async def join(self, code):
        await self.app.get_by_role("textbox", name="Table code").fill(code)
        await self.button("Join").click()

    async def cards(self):
        """The names of the cards in the hand, once it shows."""
        await self.hand.wait_for()
        return await self.hand.get_by_role("img").evaluate_all(
            "cards => cards.map(card => card.ariaLabel).sort()"
        )

    async def move(self):
        """Wait for a turn and play a card, or let a trick go. False once the match is over."""
        await self.playable.or_(self.match_result).first.wait_for()
        if await self.match_result.is_visible():
            return False
        let_go = self.button(re.compile("Let it go|Leave to partner"))
        lets_go = await let_go.is_visible() and await self.playable.count() == 1
        # Unforced, a click waits for two frames, which take a second each in a background tab.
        await (let_go if lets_go else self.playable.first).click(force=True)
        return True

    async def play_to_the_end(self):
        while await self.move():
            pass
        await self._check_result()

    async def _check_result(self):
        view = self.views[-1]
        assert (view["phase"], view["ending"]) == ("finished", "played")
        won = view["seat"] in view["winners"]
        verdict = re.compile("You (win the match|share the win)" if won else "You lose the match")
        await expect(self.match_result.get_by_role("heading")).to_have_text(verdict)
        own_total = self.match_result.get_by_role("row").nth(1).get_by_role("cell").last
        await expect(own_total).to_have_text(str(view["score"][view["seat"]]))

    def _listen(self, socket):
        self.sockets.append(socket)
        socket.on("framereceived", self._hear)

    def _hear(self, frame):
        message = json.loads(frame)
        if message["type"] == "table":
            self.views.append(message)


async def play_match(*players):
    await asyncio.gather(*(player.play_to_the_end() for player in players))


async def on_turn(*players):
    """Wait until one of these may play a card. Returns them all, that one first."""
    async with asyncio.timeout(30):
        while True:
            for player in players:
                if await player.playable.count():
                    return [player, *(other for other in players if other is not player)]
