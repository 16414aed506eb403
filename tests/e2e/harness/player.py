"""Someone using the app in English, by the roles and names that a screen reader would hear."""

import asyncio
import json
import re

from playwright.async_api import expect

from tests.support.sockets import eventually

# Clicks from inside the page: a whole match of Playwright's own clicks takes many seconds.
PLAY_ON = """(result) => {
  const timer = setInterval(() => {
    if (document.querySelector(`[aria-label="${result}"]`)) return clearInterval(timer);
    document.querySelector('[aria-label="Your hand"] [aria-disabled="false"]')?.click();
    [...document.querySelectorAll('[aria-label="Result of the deal"] button')]
      .find((button) => /^(Next deal|To the match result)/.test(button.textContent))?.click();
  }, 15);
}"""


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
    def log(self):
        return self.app.get_by_role("log", name="Course of play").get_by_role("paragraph")

    @property
    def match_result(self):
        return self.app.get_by_role("dialog", name="Result of the match")

    async def choose(self, group, option):
        choices = self.app.get_by_role("group", name=group)
        await choices.get_by_role("radio", name=str(option), exact=True).check(force=True)

    async def open_table(self, players=2, *, computers=0, burning="Off"):
        await self.button("Play with friends").click()
        await self.arrange(players, computers=computers, burning=burning)

    async def arrange(self, players=2, *, computers=0, burning="Off"):
        """A match of one deal. Burning is off unless asked for, so that no deal ends unseen."""
        await self.choose("Game points to win", 1)
        await self.choose("Burning", burning)
        await self.choose("Players", players)
        wanted = {"target": 1, "burning": {"Off": "off", "Ends the deal": "ends"}[burning]}
        await self.told(lambda v: v["players"] == players and wanted.items() <= v["rules"].items())
        for count in range(1, computers + 1):
            await expect(self.button("+ Computer")).to_have_count(players - count)
            await self.button("+ Computer").last.click()

    async def told(self, condition):
        """Wait until the server's latest view meets the condition, and return it."""
        return await eventually(lambda: self.views and condition(self.views[-1]) and self.views[-1])

    async def through_menu(self, *buttons):
        for name in ("Table menu", *buttons):
            await self.button(name).click()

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
            "cards => cards.map(card => card.ariaLabel.split(',')[0]).sort()"
        )

    async def move(self):
        await self.playable.first.click()

    async def play_on(self, until):
        """Plays the first card that it may, up to the result of this name, and returns at once."""
        await self.app.evaluate(PLAY_ON, until)

    async def play_until(self, result):
        await self.play_on(result)
        sheet = self.app.get_by_role("dialog", name=result)
        await sheet.wait_for(timeout=120_000)
        return sheet

    async def play_to_the_end(self):
        await self.play_until("Result of the match")
        await self._check_result()

    async def _check_result(self):
        view = await self.told(lambda view: view["phase"] == "finished")
        assert view["ending"] == "played"
        won = view["seat"] in view["credited"]
        verdict = re.compile("You (win the match|share the win)" if won else "You lose the match")
        await expect(self.match_result.get_by_role("heading")).to_have_text(verdict)
        own_total = self.match_result.get_by_role("definition").first
        await expect(own_total).to_have_text(str(view["score"][view["seat"]]))

    def _listen(self, socket):
        self.sockets.append(socket)
        socket.on("framereceived", self._hear)

    def _hear(self, frame):
        message = json.loads(frame)
        if message["type"] == "table":
            self.views.append(message)


def signed(margin):
    return f"{margin:+.0f}".replace("-", "\N{MINUS SIGN}") if margin else "0"


async def play_match(*players):
    await asyncio.gather(*(player.play_to_the_end() for player in players))


async def on_turn(*players):
    """Wait until one of these may play a card. Returns them all, that one first."""
    async with asyncio.timeout(30):
        while True:
            for player in players:
                if await player.playable.count():
                    return [player, *(other for other in players if other is not player)]
            await asyncio.sleep(0.05)
