"""The errors on the owner's page."""

from sedma.protocol.admin.errors import AdminErrors, ErrorGroup, Sighting
from sedma.runtime import clock
from tests.e2e.scenes.scene import Scene
from tests.support.wire import as_sent


def _groups():
    times = {"first_at": clock.now() - 3 * clock.DAY, "last_at": clock.now()}
    on_phones = ErrorGroup(
        id="1",
        source="phones",
        kind="TypeError",
        message="Cannot read properties of undefined reading …",
        places=["chunk-AB12CD34.js:1:52114", "chunk-AB12CD34.js:1:6420"],
        excerpt='let{view:t}=e;return r("li",{class:"seat",children:t.seats[n].▶name})}function',
        count=1204,
        sightings=[
            Sighting("app-5KQ2XZ7A", True, "Telegram android, Chrome 87", 1200),
            Sighting("app-7HM3PD2B", False, "Telegram tdesktop, Chrome 141", 4),
        ],
        **times,
    )
    on_server = ErrorGroup(
        id="2",
        source="server",
        kind="TelegramBadRequest",
        message="job failed · evening-reminder-changed/1 · bot",
        places=["sedma.bot.evenings.messages.EveningMessages.refresh:41"],
        excerpt="",
        count=14,
        sightings=[Sighting("0.1.0+3fa9c1d2", False, "Linux, Python 3.12.7", 14)],
        **times,
    )
    return [on_phones, on_server]


def scenes():
    answers = {"admin_errors": [as_sent(AdminErrors(_groups(), 30))]}
    opened = ("css=.panel + .panel .error-row",)
    return [
        Scene("admin-errors", "css=.error-row", answers, link="admin-errors"),
        Scene("admin-error", "adminErrors.leftOut", answers, opened, link="admin-errors"),
    ]
