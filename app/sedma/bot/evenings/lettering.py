"""Writing on the podium's picture, in the one font that ships with it."""

import unicodedata
from functools import cache
from importlib.resources import files
from io import BytesIO

from anyascii import anyascii
from PIL import ImageFont

ART = files("sedma.bot.evenings") / "art"

_NO_SUCH_LETTER = "\U0010ffff"


class Lettering:
    """One for each picture, since two threads must not share a font."""

    def __init__(self) -> None:
        self._fonts: dict[int, ImageFont.FreeTypeFont] = {}
        self._box = self._shape(_NO_SUCH_LETTER)

    def font(self, size: int) -> ImageFont.FreeTypeFont:
        if size not in self._fonts:
            layout = ImageFont.Layout.BASIC  # the same on every system
            self._fonts[size] = ImageFont.truetype(
                BytesIO(_font_file()), size, layout_engine=layout
            )
        return self._fonts[size]

    def drawable(self, text: str) -> str:
        """With no letter that would come out as a box, so possibly empty.

        A fancy letter becomes its plain one, another script is spelled in Latin letters, and an
        emoji is left out.
        """
        return " ".join("".join(map(self._letter, unicodedata.normalize("NFC", text))).split())

    def fitted(
        self, text: str, width: float, size: int, smallest: int
    ) -> tuple[str, ImageFont.FreeTypeFont]:
        """Drawable, and smaller until it fits. Then it loses its middle, but never its end."""
        text = self.drawable(text)
        full = self.font(size).getlength(text)
        font = self.font(size if full <= width else max(int(size * width / full) - 1, smallest))
        head, tail, shown = text[:-5], text[-5:].lstrip(), text
        while head and font.getlength(shown) > width:
            head = head[:-1]
            shown = f"{head.rstrip(' …')}…{tail}"
        return shown, font

    def _letter(self, letter: str) -> str:
        if letter == "−":
            return "–"  # The font has no minus sign, and a hyphen is too short for one.
        category = unicodedata.category(letter)
        if category.startswith("Z"):
            return " "
        if category.startswith("C"):
            return ""
        for form in (letter, unicodedata.normalize("NFKC", letter)):
            if all(self._shape(each) != self._box for each in form):
                return form
        spelled = anyascii(letter)
        return " " if category == "So" and not spelled.isalnum() else spelled

    def _shape(self, letter: str) -> bytes:
        return bytes(self.font(24).getmask(letter))


@cache
def _font_file() -> bytes:
    return (ART / "NotoSerif-Bold.ttf").read_bytes()
