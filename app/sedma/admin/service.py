"""The parts behind the owner's page, one for each of its sections."""

from dataclasses import dataclass

from sedma.admin.announcements import Announcements
from sedma.admin.counts import Counts
from sedma.admin.errors.service import Errors
from sedma.admin.moderation.service import Moderation
from sedma.admin.status import Status

# The start parameter that opens the page. `admin-SECTION` opens one of its sections.
START = "admin"


@dataclass(frozen=True)
class Admin:
    status: Status
    moderation: Moderation
    counts: Counts
    errors: Errors
    announcements: Announcements
