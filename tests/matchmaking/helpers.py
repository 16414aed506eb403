from sedma.tables.rules.commands import Play
from tests.support.sockets import eventually


async def table_of(services, player):
    """Found through the player's tables, since asking the queue would itself seat the match."""
    [table] = await eventually(lambda: services.tables.open_tables(player.id))
    return table


async def under_way(tables, code):
    """Everyone plays a card, after which leaving no longer cancels the match."""
    table = await tables.load(code)
    for player in table.people:
        table = await tables.join(player, code, watching=True)
    for _ in table.people:
        move = table.game.match.deal.legal_moves()[0]
        table = await tables.apply(code, Play(table.on_turn.player.id, table.version, move))
