"""Reporting a name, the owner's list of reports, and what a restricted player sees."""

from sedma.protocol.admin.reports import AdminReports, Case, LoggedDecision, ReportedName
from sedma.protocol.players import Profile
from tests.e2e.scenes.features.people import DAY, TODAY, known
from tests.e2e.scenes.positions import HARD_NAMES
from tests.e2e.scenes.scene import Scene
from tests.support.wire import as_sent


def _lists():
    names = [ReportedName("Trouba", 3, TODAY), ReportedName("Petr", 1, TODAY - DAY)]
    long = [ReportedName(HARD_NAMES[1], 1, TODAY)]
    free = {"name_hidden": False, "kept_out": False, "until": None}
    reported = [Case("5123456789", "Petr", names, **free), Case("77", long[0].name, long, **free)]
    restricted = [Case("612345678", None, [], name_hidden=True, kept_out=True, until=TODAY + DAY)]
    log = [
        LoggedDecision(TODAY, "keep_out", "612345678", None, "1234567"),
        LoggedDecision(TODAY - DAY, "dismiss", "78", HARD_NAMES[2], None),
    ]
    return {"admin_reports": [as_sent(AdminReports(reported, 3, restricted, 0, 2, log))]}


def scenes():
    profile = Profile("Anonym", 1540, None, True, 3, 2, [], [], name_hidden=True, kept_out=True)
    restricted = {"profile": [as_sent(profile)]}
    return [
        Scene("report", "reporting.meaning", known(), ("people.title", "people.report")),
        Scene("report-restricted", "restricted.keptOut", restricted, ("profile.leaderboard",)),
        Scene("report-list", "adminReports.log", _lists(), link="admin-reports", long=True),
    ]
