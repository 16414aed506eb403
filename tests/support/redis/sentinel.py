"""A real Sentinel for tests, which watches a primary and its replica on loopback."""

import subprocess
from contextlib import ExitStack

import redis

from tests.support.redis.server import RedisServer, free_port, redis_program, wait_for

_NAME = "games"
_PASSWORD = "data-secret"
_SENTINEL_PASSWORD = "sentinel-secret"


class RedisSentinel:
    """Redis and Sentinel each have a password. The URL names a Sentinel that is down first."""

    def __init__(self, folder):
        self._folder = folder
        self._port = free_port()
        self._stack = ExitStack()
        self.nodes = []
        self.url = (
            f"redis+sentinel://:{_PASSWORD}@127.0.0.1:{free_port()},127.0.0.1:{self._port}"
            f"/{_NAME}/1?sentinel_password={_SENTINEL_PASSWORD}"
        )

    def primary(self):
        port = self._ask(lambda sentinel: sentinel.sentinel_master(_NAME))["port"]
        return next(node for node in self.nodes if node.port == port)

    def fail_over(self, kill=True):
        """Promote the replica: by killing the primary, or on request while it lives on."""
        old = self.primary()
        if kill:
            old.kill()
        else:
            self._ask(lambda sentinel: sentinel.execute_command("SENTINEL", "FAILOVER", _NAME))
        wait_for(lambda: self.primary() is not old)

    def __enter__(self):
        with ExitStack() as stack:
            primary = self._start_node(stack)
            replica = self._start_node(stack, "--replicaof", "127.0.0.1", str(primary.port))
            wait_for(replica.in_step)
            self._start_sentinel(stack, primary)
            self._stack = stack.pop_all()
        return self

    def __exit__(self, *_):
        self._stack.close()

    def _start_node(self, stack, *options):
        folder = self._folder / f"node-{len(self.nodes)}"
        folder.mkdir(parents=True)
        node = RedisServer(
            folder,
            *("--requirepass", _PASSWORD, "--masterauth", _PASSWORD, "--appendonly", "yes"),
            *("--repl-diskless-sync-delay", "0", *options),
        )
        node.url = f"redis://:{_PASSWORD}@127.0.0.1:{node.port}/0"
        self.nodes.append(stack.enter_context(node))
        return node

    def _start_sentinel(self, stack, primary):
        settings, log = self._folder / "sentinel.conf", self._folder / "sentinel.log"
        settings.write_text(
            f"bind 127.0.0.1\nport {self._port}\nrequirepass {_SENTINEL_PASSWORD}\n"
            f"sentinel monitor {_NAME} 127.0.0.1 {primary.port} 1\n"
            f"sentinel auth-pass {_NAME} {_PASSWORD}\n"
            f"sentinel down-after-milliseconds {_NAME} 1500\n"
            f"sentinel failover-timeout {_NAME} 5000\n"
        )
        with log.open("wb") as output:
            process = subprocess.Popen(
                [redis_program(), settings, "--sentinel"], cwd=self._folder, stdout=output
            )
        stack.callback(process.wait)
        stack.callback(process.kill)
        wait_for(lambda: "+slave" in log.read_text())
        wait_for(self._knows_the_replica)

    def _knows_the_replica(self):
        [replica] = self._ask(lambda sentinel: sentinel.sentinel_slaves(_NAME))
        return replica["flags"] == "slave" and replica["master-link-status"] == "ok"

    def _ask(self, question):
        with redis.Redis("127.0.0.1", self._port, password=_SENTINEL_PASSWORD) as sentinel:
            return question(sentinel)
