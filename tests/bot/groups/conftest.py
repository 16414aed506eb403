import pytest


@pytest.fixture
def group(bot, bot_api, jana, petr):
    """Jana is its admin, and Petr a member."""
    group = bot_api.group()
    group.members |= {jana.id, petr.id}
    group.admins.add(jana.id)
    return group
