"""What a request may cost a worker, so that no user takes more than a small share of it.

A weight is about the milliseconds of CPU that `benchmarks.heavy_user` finds, with no board in
memory. A handler whose cost has no such bound adds to it with `Session.charge`.
"""

from sedma.protocol import (
    calls,
    coach,
    daily,
    evenings,
    groups,
    ladder,
    people,
    players,
    queue,
    tables,
)
from sedma.protocol.wire import AnyRequest

BURST = 3000
PER_SECOND = 25

_USUAL = 3  # enough to read a table and change it
_BY_WEIGHT: dict[int, tuple[type, ...]] = {
    0: (players.PingRequest,),
    # Every deal brings these.
    1: (tables.ReadyRequest, tables.SaltRequest, players.FollowNamesRequest),
    6: (
        players.LeaderboardRequest,
        players.ListingRequest,
        daily.DailyRequest,
        evenings.EveningsRequest,
        queue.CrowdRequest,
        queue.AlertRequest,
        queue.StopOffersRequest,
    ),
    10: (
        tables.ListRequest,
        tables.JoinRequest,
        tables.ResignRequest,
        tables.DismissRequest,
        tables.LeaveRequest,
        tables.UnwatchRequest,
        tables.SpectateRequest,
        tables.AllowSpectatorsRequest,
        tables.ReplaceRequest,
        tables.FillRequest,
        tables.StartRequest,
        calls.DeclineCallRequest,
        daily.DailyPlayRequest,
        daily.DailyShareRequest,
        groups.GroupPageRequest,
        evenings.EveningCreateRequest,
        people.ReportNameRequest,
    ),
    15: (
        players.HelloRequest,
        players.ProfileRequest,
        players.ForgetRequest,
        tables.CreateRequest,
        queue.QueueRequest,
        daily.DailyStandingsRequest,
        people.PeopleRequest,
        people.BlockRequest,
        people.UnblockRequest,
    ),
    25: (
        tables.ScoreSheetRequest,
        ladder.ClimbRequest,
        coach.ReplayRequest,
        coach.ReviewRequest,
        coach.TryAgainRequest,
        coach.ReplayLinkRequest,
        coach.DownloadRequest,
    ),
    40: (
        tables.RematchRequest,
        people.ChallengeRequest,
        # Every member is sent the change.
        evenings.EveningJoinRequest,
        evenings.EveningPauseRequest,
        evenings.EveningLeaveRequest,
        evenings.EveningConfigureRequest,
    ),
    500: (players.ExportRequest,),
}
_WEIGHTS = {kind: weight for weight, kinds in _BY_WEIGHT.items() for kind in kinds}


def weight_of(request: AnyRequest) -> int:
    return _WEIGHTS.get(type(request), _USUAL)


def of_tables(count: int) -> int:
    """For a change to each table that a socket shows."""
    return 12 * count


def of_group(size: int) -> int:
    """For a board of a group of this `Groups.size`."""
    return size // 12
