"""One worker's post, which a new process fills whenever the last one has died or hung."""

import asyncio
import socket
import sys
from asyncio.subprocess import DEVNULL, Process
from contextlib import suppress

import structlog

from sedma.runtime.errors import SetupError
from sedma.runtime.monitoring import Reading
from sedma.runtime.supervisor.pipe import PING, READY, REPORT, Orders, Pipe

# -P keeps the current folder off the import path.
_COMMAND = (sys.executable, "-P", "-m", "sedma.supervised")
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 5.0
_REPORT_SECONDS = 2
_HAND_OVER_SECONDS = 20
_PING_SECONDS = 2.0
# Counted, not timed, so that a stopped supervisor or a suspended machine blames no worker.
_UNANSWERED_PINGS = 15

_log = structlog.get_logger()


class WorkerProcess:
    def __init__(self, orders: Orders, listener: socket.socket) -> None:
        self.number = orders.number
        self.restarts = 0
        self.has_served = asyncio.Event()
        self._orders = orders
        self._listener = listener
        self._serving: Pipe | None = None
        self._reading: asyncio.Future[Reading | None] | None = None
        self._pause = _FIRST_PAUSE
        self._unanswered = 0

    async def keep_filled(self) -> None:
        """Run until cancelled. Raise SetupError if the first worker cannot start."""
        while True:
            try:
                status = await self._run_worker()
            except (SetupError, OSError) as error:
                if not self.has_served.is_set():
                    raise SetupError(str(error)) from None
                _log.error("a worker cannot start", worker=self.number, cause=str(error))
            else:
                if status > 0 and not self.has_served.is_set():
                    raise SetupError("A worker failed as it started. The log above says why.")
                _log.warning("a worker ended; starting another", worker=self.number, status=status)
            self.restarts += 1
            await asyncio.sleep(self._pause)
            self._pause = min(self._pause * 2, _LONGEST_PAUSE)

    async def reading(self) -> Reading | None:
        """None from a worker that is starting, dead or stuck."""
        if self._serving is None:
            return None
        if self._reading is None:
            self._reading = asyncio.get_running_loop().create_future()
            self._serving.send(REPORT)
        reading = self._reading
        await asyncio.wait([reading], timeout=_REPORT_SECONDS)
        return reading.result() if reading.done() else None

    async def _run_worker(self) -> int:
        ours, theirs = socket.socketpair()
        with theirs:
            link = await Pipe.over(ours)
            shared = (self._listener.fileno(), theirs.fileno())
            try:
                # In a session of its own, so that Ctrl-C reaches it only through us.
                process = await asyncio.create_subprocess_exec(
                    *_COMMAND,
                    *map(str, shared),
                    stdin=DEVNULL,
                    pass_fds=shared,
                    start_new_session=True,
                )
            except BaseException:
                link.close()
                raise
        watching = asyncio.create_task(self._kill_if_hung(process))
        try:
            link.send(self._orders)
            await self._listen(link, process)
            return await process.wait()
        finally:
            watching.cancel()
            self._serving = None
            self._answer(None)
            await self._dismiss(process)
            link.close()

    async def _listen(self, link: Pipe, process: Process) -> None:
        while (message := await link.receive()) is not None:
            self._unanswered = 0
            if isinstance(message, SetupError):
                raise message
            if isinstance(message, list):
                self._answer(message)
            elif message == READY:
                _log.info("a worker is ready", worker=self.number, pid=process.pid)
                self._serving, self._pause = link, _FIRST_PAUSE
                self.has_served.set()

    async def _kill_if_hung(self, process: Process) -> None:
        """A stuck event loop would not hear SIGTERM."""
        while self._serving is None or self._unanswered < _UNANSWERED_PINGS:
            if self._serving:
                self._serving.send(PING)
                self._unanswered += 1
            await asyncio.sleep(_PING_SECONDS)
        _log.error("a worker hangs; killing it", worker=self.number)
        with suppress(ProcessLookupError):
            process.kill()

    def _answer(self, reading: Reading | None) -> None:
        if self._reading:
            self._reading.set_result(reading)
            self._reading = None

    async def _dismiss(self, process: Process) -> None:
        if process.returncode is not None:
            return
        with suppress(ProcessLookupError):
            process.terminate()
        try:
            async with asyncio.timeout(self._orders.settings.drain_seconds + _HAND_OVER_SECONDS):
                await process.wait()
        except TimeoutError:
            _log.error("a worker did not stop; killing it", worker=self.number)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
