"""A real Redis Cluster for tests: three primaries on loopback, each with its replicas."""

from contextlib import ExitStack

from tests.support.redis.server import RedisServer, free_port, wait_for

_PRIMARIES = 3
_SLOTS = 16384


class RedisCluster:
    """`options` are extra arguments of every redis-server."""

    def __init__(self, folder, *options, replicas=1):
        self._folder = folder
        self._options = options
        self._replicas = replicas
        self._stack = ExitStack()
        self.nodes = []

    @property
    def url(self):
        return "redis+cluster://" + ",".join(f"127.0.0.1:{node.port}" for node in self.nodes)

    def primaries(self):
        return [node for node in self._living() if node.ask("ROLE")[0] == b"master"]

    def primary_of(self, key):
        witness = self._living()[0]
        slot = witness.ask("CLUSTER", "KEYSLOT", key)
        ranges = witness.ask("CLUSTER", "SLOTS")
        port = next(owner[1] for first, last, owner, *_ in ranges if first <= slot <= last)
        return next(node for node in self.nodes if node.port == port)

    def fail_over(self, primary=None):
        """Kill a primary, wait for its replica to serve, and give the dead node.

        Its `start()` brings it back as a replica.
        """
        primary = primary or self.primaries()[0]
        self.settle()
        primary.kill()
        wait_for(lambda: all(self._serves(node, without=primary) for node in self._living()))
        return primary

    def settle(self):
        """Wait until every living node serves, and every replica could take over."""
        living = self._living()
        for node in living:
            wait_for(lambda node=node: self._serves(node))
            wait_for(lambda node=node: node.in_step())
        listed = {node.port for node in living}
        wait_for(lambda: all(listed <= _ports_with_slots(node) for node in living))

    def move_slot(self, key):
        """Move the slot of `key` to another primary, as `redis-cli --cluster reshard` does."""
        source = self.primary_of(key)
        target, *others = (node for node in self.primaries() if node is not source)
        slot = source.ask("CLUSTER", "KEYSLOT", key)
        target.ask("CLUSTER", "SETSLOT", slot, "IMPORTING", _id(source))
        source.ask("CLUSTER", "SETSLOT", slot, "MIGRATING", _id(target))
        while keys := source.ask("CLUSTER", "GETKEYSINSLOT", slot, 1000):
            source.ask("MIGRATE", "127.0.0.1", target.port, "", 0, 10_000, "KEYS", *keys)
        for node in (target, source, *others):
            node.ask("CLUSTER", "SETSLOT", slot, "NODE", _id(target))

    def __enter__(self):
        with ExitStack() as stack:
            self._form(stack)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _form(self, stack):
        buses = []
        for number in range(_PRIMARIES * (1 + self._replicas)):
            folder = self._folder / f"node-{number}"
            folder.mkdir(parents=True)
            buses.append(free_port())
            node = RedisServer(
                folder,
                *("--cluster-enabled", "yes", "--cluster-port", str(buses[-1])),
                *("--cluster-node-timeout", "1500", "--cluster-replica-validity-factor", "0"),
                *("--repl-diskless-sync-delay", "0", "--repl-ping-replica-period", "1"),
                *("--appendonly", "yes", *self._options),
            )
            self.nodes.append(stack.enter_context(node))
            node.ask("CLUSTER", "SET-CONFIG-EPOCH", number + 1)
        for number, node in enumerate(self.nodes[:_PRIMARIES]):
            first, beyond = (_SLOTS * part // _PRIMARIES for part in (number, number + 1))
            node.ask("CLUSTER", "ADDSLOTSRANGE", first, beyond - 1)
        for number, node in enumerate(self.nodes):
            for other, bus in zip(self.nodes[:number], buses, strict=False):
                node.ask("CLUSTER", "MEET", "127.0.0.1", other.port, bus)
        for number, node in enumerate(self.nodes[_PRIMARIES:]):
            primary = _id(self.nodes[number % _PRIMARIES])
            wait_for(lambda node=node, primary=primary: primary in node.ask("CLUSTER", "NODES"))
            node.ask("CLUSTER", "REPLICATE", primary)
        self.settle()

    def _living(self):
        return [node for node in self.nodes if node.process.poll() is None]

    def _serves(self, node, without=None):
        owners = {owner[1] for _, _, owner, *_ in node.ask("CLUSTER", "SLOTS")}
        gone = without is None or without.port not in owners
        return gone and b"cluster_state:ok" in node.ask("CLUSTER", "INFO")


def _id(node):
    return node.ask("CLUSTER", "MYID")


def _ports_with_slots(node):
    return {holder[1] for _, _, *holders in node.ask("CLUSTER", "SLOTS") for holder in holders}
