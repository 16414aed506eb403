from sedma.profiles.service import Profiles
from sedma.store.node import Node
from sedma.tables.service import Tables


class Coach:
    def __init__(self, node: Node, tables: Tables, profiles: Profiles) -> None:
        self._node, self._tables, self._profiles = node, tables, profiles

    async def forget(self, player_id: str) -> None:
        pass
