"""The Redis of a server that was given none: a private one that lives as long as we do.

Two file locks guard its folder, and the kernel frees both however their holders die. We hold
`sedma.lock`, which keeps a second server out. Redis holds `redis.log`, its standard output, so a
restart waits until the Redis before it has let go of the append-only file.

Redis exits when it cannot write that file. It could start again at once, and would then exit at the
next move. So a restart first listens on another socket, and must pass a trial write there.
"""

import asyncio
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import IO
from urllib.parse import quote

import structlog
from redis.asyncio import Redis

from sedma.runtime.errors import SetupError
from sedma.runtime.tasks import UNAVAILABLE, Tasks
from sedma.store.diagnosis import disk

log = structlog.get_logger()

_PATIENCE = 60  # seconds for Redis to load its data, or to stop
_LONGEST_SOCKET_PATH = 100
_RETRY_SECONDS = 5
_TRIAL_BYTES = 256 * 1024  # more than what is left in the last blocks of a full disk

# The shell becomes Redis, after forking a watcher that stops it when our end of the pipe closes.
# That happens after kill -9 too.
_TETHER = 'exec 3<&0; (read -r _ <&3; kill 0) >/dev/null 2>&1 & exec "$@" 3<&- </dev/null'


def redis_program() -> str | None:
    if sys.platform == "win32":
        return None
    return shutil.which("redis-server") or shutil.which("valkey-server")


@asynccontextmanager
async def private_redis(folder: Path) -> AsyncIterator[str | None]:
    """Yield the URL of a Redis that keeps its data in `folder`, or None with no Redis to run."""
    program = redis_program()
    if program is None:
        log.warning(
            "Games are kept in memory and end with this process. "
            "To keep them, install redis-server or set REDIS_URL."
        )
        yield None
        return
    with _claimed(folder) as home, _socket_for(home) as socket:
        redis, tasks = _PrivateRedis(program, home, socket), Tasks()
        try:
            await redis.start(socket)
            disk.mark(home, failing=False)
            tasks.every(0.5, redis.restart_if_stopped)
            yield _url(socket)
        finally:
            await tasks.close()
            await redis.stop()


async def running_redis(folder: Path) -> str | None:
    """The URL of the private Redis that a running server keeps in `folder`, if it answers."""
    socket = _usual_socket(folder)
    with suppress(OSError):
        socket = socket.readlink()
    return _url(socket) if await _answers(socket) else None


class _PrivateRedis:
    def __init__(self, program: str, folder: Path, socket: Path) -> None:
        self._folder = folder
        self._socket = socket
        self._log = folder / "redis.log"
        self._process: subprocess.Popen[bytes] | None = None
        self._command = [
            *("/bin/sh", "-c", _TETHER, "sedma-redis", str(Path(program).absolute())),
            *("--port", "0", "--unixsocketperm", "600"),
            *("--appendonly", "yes", "--appendfsync", "always", "--save", ""),
            *("--pidfile", "redis.pid"),
            *("--repl-diskless-sync-delay", "0"),  # A backup need not wait for other replicas.
        ]

    async def start(self, socket: Path) -> None:
        with self._log.open("ab") as output:
            await self._wait_for_lock(output)
            output.truncate(0)
            self._process = process = self._spawn(socket, output)
        deadline = time.monotonic() + _PATIENCE
        while not await _answers(socket):
            if process.poll() is not None or time.monotonic() > deadline:
                if disk.free_bytes(self._folder) < disk.MEGABYTE:
                    raise self._disk_error()
                raise SetupError(
                    f"Redis did not start. Fix what {self._log} reports, "
                    "or set SEDMA_DATA_DIR to another folder."
                )
            await asyncio.sleep(0.02)

    async def restart_if_stopped(self) -> None:
        if self._process is None or (status := self._process.poll()) is None:
            return
        log.warning("The private Redis stopped. Starting it again.", status=status)
        reported = None
        while trouble := await self._restart():
            if trouble != reported:
                log.error(reported := trouble)
            await asyncio.sleep(_RETRY_SECONDS)
        disk.mark(self._folder, failing=False)
        log.info("The private Redis is back.")

    async def _restart(self) -> str | None:
        """What keeps Redis down, if anything does."""
        await self.stop()
        trial = self._socket.with_stem("trial")
        try:
            await self.start(trial)
            if not await _takes_a_write(trial):
                raise self._disk_error()
            trial.replace(self._socket)
        except SetupError as error:
            return str(error)
        except OSError as error:
            return f"Cannot start Redis in {self._folder} ({error.strerror}). Check that disk."
        return None

    def _disk_error(self) -> SetupError:
        disk.mark(self._folder, failing=True)
        return SetupError(
            f"The private Redis cannot write to the disk of {self._folder}, so nobody can play. "
            "Free or repair that disk."
        )

    async def stop(self) -> None:
        if self._process and self._process.stdin:
            self._process.stdin.close()
            with suppress(subprocess.TimeoutExpired):
                await asyncio.to_thread(self._process.wait, _PATIENCE)

    def _spawn(self, socket: Path, output: IO[bytes]) -> subprocess.Popen[bytes]:
        # In a session of its own, Ctrl-C does not stop it before the server has finished.
        return subprocess.Popen(
            [*self._command, "--unixsocket", str(socket)],
            cwd=self._folder,
            stdin=subprocess.PIPE,
            stdout=output,
            stderr=output,
            start_new_session=True,
        )

    async def _wait_for_lock(self, output: IO[bytes]) -> None:
        deadline = time.monotonic() + _PATIENCE
        while not _try_lock(output):
            if time.monotonic() > deadline:
                raise SetupError(
                    f"An earlier Redis still uses {self._folder}. "
                    "Stop the process that redis.pid there names, and start again."
                )
            await asyncio.sleep(0.02)


def _url(socket: Path) -> str:
    return f"unix://{quote(str(socket))}"


async def _answers(socket: Path) -> bool:
    with suppress(*UNAVAILABLE):
        async with Redis.from_url(_url(socket)) as client:
            return bool(await client.ping())
    return False


async def _takes_a_write(socket: Path) -> bool:
    """Both commands go into the append-only file, and together they change nothing."""
    with suppress(*UNAVAILABLE):
        async with Redis.from_url(_url(socket), socket_timeout=_PATIENCE) as client:
            trial = client.pipeline(transaction=True)
            trial.set("trial", bytes(_TRIAL_BYTES))
            trial.delete("trial")
            await trial.execute()
            return True
    return False


@contextmanager
def _claimed(folder: Path) -> Iterator[Path]:
    with ExitStack() as stack:
        try:
            folder = folder.absolute()
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            ours = _try_lock(stack.enter_context((folder / "sedma.lock").open("ab")))
            (folder / "redis.log").touch()
        except OSError as error:
            raise SetupError(
                f"Cannot keep games in {folder} ({error.strerror}). "
                "Set SEDMA_DATA_DIR to a folder that Sedma may write to."
            ) from None
        if not ours:
            raise SetupError(
                f"Another Sedma server is using {folder}. "
                "Stop it, or give this one its own SEDMA_DATA_DIR and PORT."
            )
        yield folder


def _usual_socket(folder: Path) -> Path:
    return folder.absolute() / "redis.sock"


@contextmanager
def _socket_for(folder: Path) -> Iterator[Path]:
    socket = _usual_socket(folder)
    if len(bytes(socket)) <= _LONGEST_SOCKET_PATH:
        yield socket
    else:
        # Not TMPDIR, which may be as long.
        with tempfile.TemporaryDirectory(prefix="sedma-", dir="/tmp") as short:
            elsewhere = _usual_socket(Path(short))
            with suppress(OSError):  # Only `running_redis` needs the link.
                socket.unlink(missing_ok=True)
                socket.symlink_to(elsewhere)
            yield elsewhere


def _try_lock(file: IO[bytes]) -> bool:
    import fcntl  # Windows has none, and never gets here.

    try:
        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True
