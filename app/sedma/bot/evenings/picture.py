"""Draws a podium as a PNG. It takes a good part of a second, so call it in a thread."""

from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter, ImageOps

from sedma.bot.evenings.lettering import ART, Lettering
from sedma.bot.evenings.podium import Place, Podium

_WIDTH = 1080
_MIDDLE = _WIDTH // 2
_SCALE = 2  # Pillow's shapes have jagged edges, so they are drawn larger and reduced.

# The app's own colours.
_FELT, _FELT_EDGE = "#26805d", "#0c3324"
_GOLD, _SOFT, _PAPER, _INK = "#ffd46b", "#d3e8dd", "#fffaf0", "#33241a"
_RED, _WOOD, _WOOD_EDGE, _SHADE = "#b81d24", "#8a5a2b", "#5d3a18", "#04180f70"
_METALS = {1: ("#f7c637", "#c58b12"), 2: ("#dfe4e8", "#97a1aa"), 3: ("#e0a06a", "#a5622b")}

_SEVENS = (("acorns", 1.5), ("bells", 0.5), ("leaves", -0.5), ("hearts", -1.5))
_STEP_WIDTH, _STEP_GAP = 310, 12
_STEP_HEIGHTS = {1: 300, 2: 245, 3: 200}
_NAMES_ON_A_STEP = 4
_LINE = 52


class _Step(NamedTuple):
    rank: int
    score: str
    names: list[str]

    @property
    def height(self) -> int:
        """With its names, and the winner's crown."""
        return _STEP_HEIGHTS[self.rank] + _LINE * len(self.names) + (110 if self.rank == 1 else 30)


def draw(podium: Podium) -> bytes:
    lettering = Lettering()
    places = [place._replace(name=_name(place, lettering)) for place in podium.places]
    steps = _steps(places, podium.more)
    others = [place for place in places if place.rank not in _METALS]
    rows = (len(others) + 1) // 2
    floor = 470 + max(step.height for step in steps)
    height = floor + 130 + (rows * _LINE + 50 if rows else 0)

    canvas = _Canvas(height, lettering)
    canvas.sevens()
    canvas.text(_MIDDLE, 370, podium.title, 76, _GOLD, 900)
    canvas.text(_MIDDLE, 428, podium.group, 36, _SOFT, 880)
    left = _MIDDLE - (len(steps) - 1) * (_STEP_WIDTH + _STEP_GAP) / 2
    for number, step in enumerate(steps):
        canvas.step(step, left + number * (_STEP_WIDTH + _STEP_GAP), floor)
    canvas.box(44, floor, _WIDTH - 44, floor + 26, 8, _WOOD_EDGE)
    canvas.box(44, floor, _WIDTH - 44, floor + 16, 8, _WOOD)
    if others:
        canvas.others(others, floor + 50, rows)
    canvas.text(_MIDDLE, height - 52, podium.footer, 30, _SOFT, 900)
    return canvas.png()


def _name(place: Place, lettering: Lettering) -> str:
    name = lettering.drawable(place.name)
    return name if any(map(str.isalnum, name)) else place.nameless


def _steps(places: list[Place], more: str) -> list[_Step]:
    """From left to right. Those who share a place share its step."""
    steps = []
    for rank in (2, 1, 3):
        if sharing := [place for place in places if place.rank == rank]:
            names = [place.name for place in sharing]
            if len(names) > _NAMES_ON_A_STEP:
                names[_NAMES_ON_A_STEP - 1 :] = [f"{more} ({len(names) - _NAMES_ON_A_STEP + 1})"]
            steps.append(_Step(rank, sharing[0].score, names))
    return steps


class _Canvas:
    """Its methods measure in pixels of the finished picture."""

    def __init__(self, height: int, lettering: Lettering) -> None:
        light = ImageOps.colorize(Image.radial_gradient("L"), _FELT, _FELT_EDGE)
        self._image = light.resize((_WIDTH * _SCALE, height * _SCALE), Image.Resampling.BILINEAR)
        self._pen = ImageDraw.Draw(self._image, "RGBA")
        self._lettering = lettering
        for inset, line in ((16, 3), (24, 1)):
            frame = _scaled(inset, inset, _WIDTH - inset, height - inset)
            self._pen.rounded_rectangle(frame, (44 - inset) * _SCALE, None, _GOLD, line * _SCALE)

    def png(self) -> bytes:
        self._image.reduce(_SCALE).save(file := BytesIO(), "PNG", compress_level=4)
        return file.getvalue()

    def sevens(self) -> None:
        for suit, turn in _SEVENS:
            card = Image.open(BytesIO((ART / f"{suit}.webp").read_bytes())).convert("RGBA")
            card = ImageOps.contain(card, (200 * _SCALE, 200 * _SCALE))
            card = ImageOps.expand(card, 24).rotate(turn * 13, Image.Resampling.BICUBIC, True)
            x, y = _scaled(_MIDDLE - turn * 92, 156 + turn * turn * 11)
            corner = x - card.width // 2, y - card.height // 2
            shadow = card.getchannel("A").filter(ImageFilter.BoxBlur(9)).point(lambda a: a // 2)
            self._image.paste("black", (corner[0], corner[1] + 6), shadow)
            self._image.paste(card, corner, card)

    def step(self, step: _Step, x: float, floor: int) -> None:
        top, half = floor - _STEP_HEIGHTS[step.rank], _STEP_WIDTH / 2
        metal, rim = _METALS[step.rank]
        self.box(x - half + 5, top + 7, x + half + 5, floor + 14, 18, _SHADE)
        self.box(x - half, top, x + half, floor + 14, 18, rim)
        self.box(x - half + 5, top + 14, x + half - 5, floor + 14, 12, _PAPER)
        middle = (top + floor) / 2 - 22
        self._disc(x, middle, 46, rim)
        self._disc(x, middle, 40, metal)
        self.text(x, middle + 20, str(step.rank), 56, _INK, 70)
        self.text(x, middle + 96, step.score, 44, _RED if step.rank == 1 else _INK, 260)
        size = (58 if step.rank == 1 else 48) if len(step.names) == 1 else 42
        for line, name in enumerate(reversed(step.names)):
            colour = _GOLD if step.rank == 1 else "white"
            self.text(x, top - 24 - line * _LINE, name, size, colour, _STEP_WIDTH - 14)
        if step.rank == 1:
            self._crown(x, top - len(step.names) * _LINE - 36)

    def others(self, places: list[Place], top: float, rows: int) -> None:
        self.box(64, top, _WIDTH - 64, top + rows * _LINE + 26, 18, _SHADE)
        for number, place in enumerate(places):
            column, row = divmod(number, rows)
            left = 76 + column * 486 if len(places) > 1 else 320
            y = top + 50 + row * _LINE
            self.text(left + 46, y, f"{place.rank}.", 32, _GOLD, 60, "r")
            self.text(left + 60, y, place.name, 32, "white", 258, "l")
            self.text(left + 420, y, place.score, 32, _SOFT, 95, "r")

    def text(
        self, x: float, y: float, text: str, size: int, colour: str, width: float, align: str = "m"
    ) -> None:
        """`y` is the baseline."""
        shown, font = self._lettering.fitted(text, width * _SCALE, size * _SCALE, 26 * _SCALE)
        self._pen.text((x * _SCALE, y * _SCALE), shown, colour, font, anchor=f"{align}s")

    def box(
        self, left: float, top: float, right: float, bottom: float, radius: int, colour: str
    ) -> None:
        self._pen.rounded_rectangle(_scaled(left, top, right, bottom), radius * _SCALE, colour)

    def _disc(self, x: float, y: float, radius: float, colour: str) -> None:
        self._pen.circle(_scaled(x, y), radius * _SCALE, colour)

    def _crown(self, x: float, y: float) -> None:
        metal, rim = _METALS[1]
        tips = [(x - 48, y - 50), (x, y - 64), (x + 48, y - 50)]
        outline = [(x - 38, y), tips[0], (x - 21, y - 26), tips[1], (x + 21, y - 26), tips[2]]
        corners = [part for corner in [*outline, (x + 38, y)] for part in corner]
        self._pen.polygon(_scaled(*corners), metal)
        self.box(x - 40, y - 8, x + 40, y + 4, 4, rim)
        for tip in tips:
            self._disc(*tip, 7, metal)
        self._disc(x, y - 22, 7, _RED)


def _scaled(*numbers: float) -> list[int]:
    return [round(number * _SCALE) for number in numbers]
