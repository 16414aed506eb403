from sedma.protocol.refusal import RefusedError


class Watcher:
    def __init__(self, player_id):
        self.player_id = player_id
        self.table = self.lost = None

    def show(self, seat_views):
        self.table = seat_views.table

    def lose(self, refusal):
        self.lost = refusal.reason


async def outcome(request):
    try:
        await request
    except RefusedError as refusal:
        return refusal.reason
    return "done"
