"""One worker's process, which is started again whenever it has died or hung."""

import asyncio
import socket
import sys
from asyncio.subprocess import DEVNULL, Process
from contextlib import closing, suppress

import structlog
from prometheus_client import Metric

from sedma.runtime.errors import SetupError
from sedma.runtime.supervisor.pipe import PING, READY, REPORT, Pipe, WorkerConfig

# -P keeps the current folder off the import path.
_COMMAND = (sys.executable, "-P", "-m", "sedma.supervised")
_FIRST_PAUSE = 0.1
_LONGEST_PAUSE = 5.0
_REPORT_SECONDS = 2
_HAND_OVER_SECONDS = 20
# Counted, not timed, so that a stopped supervisor or a suspended machine blames no worker.
_UNANSWERED_PINGS = 15

_log = structlog.get_logger()


class WorkerProcess:
    def __init__(self, config: WorkerConfig, listener: socket.socket) -> None:
        self.number = config.number
        self.restarts = 0
        self.has_served = asyncio.Event()
        self._config = config
        self._listener = listener
        self._serving: Pipe | None = None
        self._report: asyncio.Future[list[Metric] | None] | None = None
        self._pause = _FIRST_PAUSE
        self._unanswered = 0

    async def keep_running(self) -> None:
        """Run until cancelled. Raise SetupError if the first worker cannot start."""
        while True:
            try:
                ours, theirs = socket.socketpair()
                with theirs, closing(await Pipe.over(ours)) as pipe:
                    status = await self._run_worker(pipe, theirs)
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

    async def metrics(self) -> list[Metric] | None:
        """None from a worker that is starting, dead or stuck."""
        if self._serving is None:
            return None
        if self._report is None:
            self._report = asyncio.get_running_loop().create_future()
            self._serving.send(REPORT)
        report = self._report
        await asyncio.wait([report], timeout=_REPORT_SECONDS)
        return report.result() if report.done() else None

    async def _run_worker(self, pipe: Pipe, theirs: socket.socket) -> int:
        with theirs:
            shared = (self._listener.fileno(), theirs.fileno())
            # In a session of its own, so that Ctrl-C reaches it only through us.
            process = await asyncio.create_subprocess_exec(
                *_COMMAND, *map(str, shared), stdin=DEVNULL, pass_fds=shared, start_new_session=True
            )
        watching = asyncio.create_task(self._kill_if_hung(process))
        try:
            pipe.send(self._config)
            await self._listen(pipe, process)
            return await process.wait()
        finally:
            watching.cancel()
            self._serving = None
            self._set_report(None)
            await self._stop(process)

    async def _listen(self, pipe: Pipe, process: Process) -> None:
        while (message := await pipe.receive()) is not None:
            self._unanswered = 0
            if isinstance(message, SetupError):
                raise message
            if isinstance(message, list):
                self._set_report(message)
            elif message == READY:
                _log.info("a worker is ready", worker=self.number, pid=process.pid)
                self._serving, self._pause = pipe, _FIRST_PAUSE
                self.has_served.set()

    async def _kill_if_hung(self, process: Process) -> None:
        """A stuck event loop would not hear SIGTERM."""
        while self._serving is None or self._unanswered < _UNANSWERED_PINGS:
            if self._serving:
                self._serving.send(PING)
                self._unanswered += 1
            await asyncio.sleep(self._config.timings.worker_ping_seconds)
        _log.error("a worker hangs; killing it", worker=self.number)
        with suppress(ProcessLookupError):
            process.kill()

    def _set_report(self, report: list[Metric] | None) -> None:
        if self._report:
            self._report.set_result(report)
            self._report = None

    async def _stop(self, process: Process) -> None:
        if process.returncode is not None:
            return
        with suppress(ProcessLookupError):
            process.terminate()
        try:
            async with asyncio.timeout(self._config.settings.drain_seconds + _HAND_OVER_SECONDS):
                await process.wait()
        except TimeoutError:
            _log.error("a worker did not stop; killing it", worker=self.number)
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
