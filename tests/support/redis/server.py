"""A real Redis for tests."""

import shutil
import socket
import subprocess
import time

import click
import redis


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline, "Redis did not get there in a minute"
        time.sleep(0.02)


def redis_program():
    program = shutil.which("redis-server") or shutil.which("valkey-server")
    if program is None:
        # Not pytest's failure, since the benchmarks use this too.
        raise click.ClickException("Install redis-server. For the tests, scripts/test finds one.")
    return program


class RedisServer:
    """Listens on a free loopback port. `options` are extra arguments of redis-server."""

    def __init__(self, folder, *options):
        self.folder = folder
        self.options = options
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.process = None

    def start(self):
        log = self.folder / "redis.log"
        command = [redis_program(), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        with log.open("wb") as output:
            self.process = subprocess.Popen(
                [*command, *self.options], cwd=self.folder, stdout=output, stderr=output
            )
        while "Ready to accept connections" not in log.read_text():
            assert self.process.poll() is None, log.read_text()
            time.sleep(0.005)
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def client(self):
        return redis.Redis.from_url(self.url)

    def ask(self, *command):
        """One command, and its reply as Redis gave it."""
        with redis.Redis.from_url(self.url, protocol=2, socket_timeout=30) as client:
            client.response_callbacks.clear()
            return client.execute_command(*command)

    def in_step(self):
        """Whether this is a primary, or a replica that follows one."""
        role = self.ask("ROLE")
        return role[0] == b"master" or role[3] == b"connected"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
