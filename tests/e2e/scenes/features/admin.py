"""The owner's page."""

from datetime import date, timedelta
from random import Random

from sedma.protocol.admin.announcement import LONGEST_TEXT, Announced, Announcement
from sedma.protocol.admin.counts import AdminCounts, DayCounts
from sedma.protocol.admin.status import AdminStatus, FailedJobs, OutboxDepth
from sedma.runtime import clock
from tests.e2e.scenes.scene import Scene
from tests.support.wire import as_sent


def _status():
    failed = [
        FailedJobs("evening-reminder-changed/1", "bot", "TelegramBadRequest", 200, clock.now()),
        FailedJobs("unreadable", "", "ValidationError", 1, clock.now() - 3 * clock.DAY),
    ]
    status = AdminStatus(10_240, 7_312, 46, OutboxDepth(130, 12), failed, 7)
    return {"admin_status": [as_sent(status)]}


def _counts():
    dice, days = Random(7), []
    for number in range(30):
        new, searches = dice.randint(20, 90), dice.randint(100, 200) + 20 * number
        people = new, 200 + 30 * number + dice.randint(0, 150), new * min(29 - number, 7) // 16
        matches = dice.randint(200, 300) + 15 * number, dice.randint(400, 900)
        day = date(2026, 11, 20) + timedelta(days=number)
        days.append(DayCounts(str(day), *people, *matches, searches, searches * (number + 9) // 50))
    return {"admin_counts": [as_sent(AdminCounts(days))]}


def _announced():
    """It rides on the answer to the app's first request."""
    text = "<b>Údržba</b> dnes ve 22:00, viz https://example.org/" + "x" * 40 + " a tak dál" * 9
    current = Announced(1, {"cs": text[:LONGEST_TEXT]}, clock.DAY)
    return {"looking": [as_sent(Announcement(current))]}


def scenes():
    return [
        Scene("admin-sections", "adminStatus.hint", link="admin"),
        Scene("admin-counts", "adminCounts.today", _counts(), link="admin-counts", long=True),
        Scene(
            "admin-banner",
            "adminBanner.takeDown",
            _announced(),
            taps=("adminBanner.useMaintenance",),
            link="admin-banner",
            long=True,
        ),
        Scene("admin-status", "adminStatus.failed", _status(), link="admin-status"),
    ]
