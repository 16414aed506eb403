"""Draw the app's four sevens as the pictures with which the bot decorates an evening's podium."""

from io import BytesIO

from PIL import Image

from card_sheet import ROOT, open_sheet

TARGET = ROOT / "app/sedma/bot/evenings/art"
SUITS = ("hearts", "leaves", "bells", "acorns")  # as the contact sheet orders them


def draw_sevens() -> None:
    with open_sheet(scale=3) as page:
        page.add_style_tag(content="main { background: none; width: 1016px } .deck { gap: 8px }")
        for row, suit in enumerate(SUITS):
            shot = page.locator(".deck .card").nth(8 * row).screenshot(omit_background=True)
            Image.open(BytesIO(shot)).save(TARGET / f"{suit}.webp", quality=92)


if __name__ == "__main__":
    draw_sevens()
