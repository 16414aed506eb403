"""The owner's page."""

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


def scenes():
    return [
        Scene("admin-sections", "adminStatus.hint", link="admin"),
        Scene("admin-status", "adminStatus.failed", _status(), link="admin-status"),
    ]
