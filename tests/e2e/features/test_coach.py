import json
import re
from urllib.parse import parse_qs, urlsplit

from playwright.async_api import expect

from sedma_engine.review.reasons import SENTENCES
from tests.e2e.harness.player import on_turn, signed
from tests.e2e.scenes.studio import ROOT
from tests.support.sockets import eventually
from tests.support.telegram import sign_launch

_RANKS = ("seven", "eight", "nine", "ten", "unter", "ober", "king", "ace")
_SUITS = {"h": "hearts", "b": "bells", "l": "leaves", "a": "acorns"}


def name_of(move):
    if move == "pass":
        return "let it go"
    return f"{_RANKS['789TUOKA'.index(move[0])]} of {_SUITS[move[1]]}"


class Reviewing:
    """A player's review screen, and the server's latest message of each type to check it by."""

    def __init__(self, player):
        self.player = player
        self.told = {}
        self.reviews = {}  # by deal and seat
        self.graph = player.app.get_by_role("slider", name="Position in the deal")
        self.comment = player.app.get_by_role("main").get_by_role("status")
        self.costliest = player.app.get_by_role("list", name="Costliest decisions")
        for socket in player.sockets:
            self._listen(socket)
        player.page.on("websocket", self._listen)

    def hand(self, name):
        return self.player.app.get_by_role("list", name=re.compile(f"Hand: .{name}"))

    async def shows(self, name, cards):
        faces = self.hand(name).get_by_role("img")
        await expect(faces).to_have_count(len(cards))
        for face, card in zip(await faces.all(), cards, strict=True):
            await expect(face).to_have_accessible_name(name_of(card))

    async def is_at(self, move):
        await expect(self.graph).to_have_attribute("aria-valuenow", str(move))

    async def take_seat(self, name, deal="Deal 1 of 1"):
        await self.player.button(re.compile(deal)).click()
        await self.player.app.get_by_role("radio", name=name).click()
        await self.player.button(re.compile(f"Seat: .{name}")).wait_for()
        await self.player.button("Close").click()

    async def open(self):
        """From a match's result. Returns the review once it is done."""
        self.told.clear()
        await self.player.button("Review").click()
        await self.comment.get_by_text(re.compile(r"\d+ mistakes? in")).wait_for()
        return self.told["review"]["review"]

    def _listen(self, socket):
        socket.on("framereceived", self._hear)

    def _hear(self, frame):
        message = json.loads(frame)
        self.told[message["type"]] = message
        if message["type"] == "review" and message["review"]:
            self.reviews[message["deal"], message["seat"]] = message["review"]


async def play_until_a_mistake(jana, screen):
    """Always playing the first card rarely gets through a deal without one."""
    for _ in range(10):
        await jana.play_to_the_end()
        review = await screen.open()
        if review["costliest"]:
            return next(d for d in review["decisions"] if d["move"] == review["costliest"][0])
        await jana.button("Back").click()
        await jana.button("Play again").click()
        await jana.match_result.wait_for(state="detached")
    raise AssertionError("the coach found no mistake in ten careless deals")


async def step_through(jana, screen, steps):
    last, keys = len(steps) - 1, jana.page.keyboard
    await screen.shows("You", steps[0]["hands"][0])
    await screen.shows("Computer", steps[0]["hands"][1])
    await jana.button("All hands open").click()
    await screen.shows("Computer", [])
    await expect(screen.hand("Computer")).to_have_accessible_name(re.compile("4 cards in hand"))

    for _ in range(3):
        await jana.button("Next move").click()
    await screen.is_at(2)
    await screen.shows("You", steps[2]["hands"][0])
    await keys.press("End")
    await expect(screen.comment).to_contain_text("End of the deal")
    await keys.press("ArrowLeft")
    await screen.is_at(last - 1)
    box = await screen.graph.locator(".graph-plot").bounding_box()
    await jana.page.mouse.click(box["x"] + box["width"] * 9 / last, box["y"] + 10)
    await screen.is_at(9)

    await screen.take_seat("Computer")
    await screen.shows("Computer", steps[9]["hands"][1])
    await screen.shows("You", [])
    await screen.take_seat("You")


async def try_again(jana, screen, step):
    await jana.button("Try again").click()
    view = await jana.told(lambda view: view["kind"] == "practice")
    assert view["deal"]["trick"] == step["view"]["deal"]["trick"]
    assert await jana.cards() == sorted(map(name_of, step["hands"][0]))

    await jana.button("Hint").click()
    hint = await eventually(lambda: screen.told.get("hint"))
    await expect(jana.text(f"Hint: {name_of(hint['move'])}.")).to_be_visible()
    await expect(jana.app.locator(".table-note")).to_have_text(re.compile(r"Hint: .+\. \w.+\."))
    await jana.app.locator("[data-pointed=true]").click()
    await expect(jana.text("Hint:")).to_have_count(0)

    result = await jana.play_until("Result of the new try")
    own, other = (await jana.told(lambda view: view["ending"]))["score"]
    [[own_then, other_then]] = screen.told["replay"]["scores"]
    then = own_then - other_then
    await expect(result).to_contain_text(f"In the match {signed(then)}, now {signed(own - other)}")
    await jana.button("Back to the review").click()


async def test_a_match_is_reviewed_tried_again_shared_and_downloaded(devices, server, http):
    jana = await devices.phone(server, sign_launch(1, "Jana"))
    screen = Reviewing(jana)
    await jana.open_table(computers=1)
    worst = await play_until_a_mistake(jana, screen)
    steps = screen.told["replay"]["steps"]
    played = await jana.told(lambda view: view["phase"] == "finished")

    await step_through(jana, screen, steps)

    await screen.costliest.get_by_role("button").first.click()
    await screen.is_at(worst["move"])
    await expect(screen.comment).to_contain_text(
        re.compile(rf"Mistake costs \d\.\d\d game.*Better: {name_of(worst['best'])}\. \w.+\.")
    )
    await try_again(jana, screen, steps[worst["move"]])
    await screen.is_at(worst["move"])

    await jana.button("Share the match").click()
    await jana.button("Download the record").click()
    file = await jana.telegram.received("web_app_request_file_download")
    async with http.get(file["url"]) as response:
        assert await response.json() == played["record"]
    await jana.button("Send the link").click()
    draft = urlsplit((await jana.telegram.received("web_app_open_tg_link"))["path_full"])
    [parameter] = parse_qs(urlsplit(parse_qs(draft.query)["url"][0]).query)["startapp"]

    in_motion = await devices.profile(hurried=False)  # Cards are dealt even for one with no seat.
    petr = await devices.phone(server, sign_launch(2, "Petr", start_param=parameter), in_motion)
    await Reviewing(petr).shows("Jana", steps[0]["hands"][0])
    await petr.page.reload()
    await expect(Reviewing(petr).costliest).to_be_visible()

    await jana.button("Close").click()
    await jana.button("Back").click()
    await jana.button("Home").click()
    await jana.button("Profile").click()
    await jana.button(re.compile("Computer.*Review")).first.click()
    await screen.shows("You", steps[0]["hands"][0])
    await jana.button("Back").click()
    await jana.button("Delete my data").click()
    await jana.app.get_by_role("dialog").get_by_role("button", name="Delete my data").click()
    await expect(jana.text("Your data has been deleted.")).to_be_visible()
    await petr.page.reload()
    await expect(petr.text("This match cannot be found.")).to_be_visible()


async def test_two_people_get_no_hint_and_a_browser_saves_their_resigned_match(
    devices, local_server
):
    host, friend = await devices.tab(local_server.url), await devices.tab(local_server.url)
    await host.open_table()
    await friend.join(await host.table_code())
    mover, other = await on_turn(host, friend)
    await expect(mover.button("Hint")).to_have_count(0)
    await mover.move()
    await on_turn(other)
    await other.through_menu("Resign", "Resign")

    await mover.button("Review").click()
    await Reviewing(mover).graph.press("End")
    await expect(mover.text("The match ended here")).to_be_visible()
    await other.button("Review").click()
    await expect(other.text("There was nothing to decide")).to_be_visible()
    await expect(other.text("No mistakes")).to_have_count(0)
    await mover.button("Share the match").click()
    async with mover.page.expect_download() as download:
        await mover.button("Download the record").click()
    record = json.loads((await (await download.value).path()).read_text())
    assert record == mover.views[-1]["record"]


async def test_a_review_opens_on_the_whole_match_and_keeps_its_place_over_a_reload(
    devices, local_server
):
    jana = await devices.tab(local_server.url)
    screen = Reviewing(jana)
    await jana.open_table()
    await jana.choose("Game points to win", 10)
    await jana.told(lambda view: view["rules"]["target"] == 10)
    await jana.button("+ Computer").click()
    await jana.play_until("Result of the deal")
    await jana.button("Next deal").click()
    await expect(jana.log.get_by_text("Deal 2")).to_be_attached()
    await jana.through_menu("Resign", "Resign")
    await screen.open()
    assert set(screen.reviews) == {(0, 0), (1, 0)}
    mistakes = [
        (-each["loss"], deal, each["move"])
        for (deal, _), review in screen.reviews.items()
        for each in review["decisions"]
        if each["mistake"]
    ]
    await expect(screen.costliest.get_by_role("button")).to_have_count(min(len(mistakes), 3))
    for place, (_, deal, move) in enumerate(sorted(mistakes)[:3]):
        marked = jana.app.locator(".deal-list button").nth(deal)
        await expect(marked.get_by_label(f"costliest move no. {place + 1}")).to_be_visible()
        await screen.costliest.get_by_role("button").nth(place).click()
        await jana.button(re.compile(f"Deal {deal + 1} of 2")).wait_for()
        await screen.is_at(move)
        await jana.button("Back").click()

    await jana.app.locator(".deal-list button").first.click()
    await screen.graph.press("End")
    await jana.button("Next deal").click()
    await screen.take_seat("Computer", "Deal 2 of 2")
    await screen.is_at(0)
    await jana.page.reload()
    await jana.button(re.compile("Deal 2 of 2 Seat: .Computer")).click()
    own, other = screen.told["replay"]["scores"][0][::-1]
    await jana.button(re.compile(re.escape(f"Deal 1 {signed(own - other)}"))).click()

    await expect(jana.button(re.compile("Deal 1 of 2"))).to_be_visible()
    await expect(screen.comment).to_contain_text(re.compile(r"mistakes? in \d+ decisions"))
    await screen.graph.press("End")
    last = len(screen.told["replay"]["steps"]) - 1
    await jana.page.wait_for_function("move => history.state.bookmark.move === move", arg=last)
    await jana.page.reload()
    await screen.is_at(last)
    await jana.button("Next deal").click()
    await expect(jana.button(re.compile("Deal 2 of 2"))).to_be_visible()
    await expect(jana.button("Next deal")).to_have_count(0)


def test_the_app_words_every_reason_that_the_engine_gives():
    kinds = (
        (ROOT / "webapp/src/net/protocol.gen.ts")
        .read_text()
        .split("type ReasonKind")[1]
        .split(";")[0]
    )
    assert set(re.findall(r'"(\w+)"', kinds)) == set(SENTENCES)
