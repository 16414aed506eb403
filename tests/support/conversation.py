"""Reading the bot's messages and pressing their buttons, as a user of the stand-in."""

import asyncio

from tests.support.sockets import eventually

HOSTILE_NAME = "Jiří + & <b>"


def code_in(message, label=None):
    """The table that a button leads to; by default the first."""
    button = message.button(label) if label else message.buttons[0]
    return button.get("web_app", button)["url"].partition("=")[2]


async def reads(message, *present, without=()):
    """Wait until a message has been edited to say so."""
    await eventually(
        lambda: (
            all(part in message.text for part in present)
            and not any(part in message.text for part in without)
        )
    )


async def toast(user, message, label):
    """Press a button, and give the line that the bot shows for it."""
    return (await user.api.answer_to(user.presses(message, label))).get("text")


async def shorten(host):
    """Have the host's client make the match one deal long."""
    view = host.view
    await host.send("configure", table=view["table"], players=view["players"], rules={"target": 1})
    await host.sees(lambda view: view["rules"]["target"] == 1)


async def play_out(*clients):
    """Play to the end, and give the first client's last view."""
    views = await asyncio.gather(*(client.play_on() for client in clients))
    assert {view["ending"] for view in views} == {"played"}
    return views[0]
