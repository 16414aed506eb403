"""Runs a command of ours in a fork of a process that has imported aiogram, which takes seconds.

That process has imported nothing of Sedma, so all of its own start-up still runs.
"""

import gc
import multiprocessing
import os
import runpy
import signal
import subprocess
import sys

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(
    [
        "aiogram",
        "aiohttp.web",
        "click",
        "msgspec",
        "prometheus_client",
        "redis.asyncio",
        "structlog",
    ]
)


class ForkedProcess:
    """`python -m module arguments`, with as much of Popen as the tests use."""

    def __init__(self, module, arguments, folder, environment, log):
        self._process = _FORKS.Process(
            target=_run, args=(module, arguments, folder, environment, log), daemon=True
        )
        self._process.start()
        self.pid = self._process.pid

    def poll(self):
        return self._process.exitcode

    returncode = property(poll)

    def wait(self, timeout=None):
        self._process.join(timeout)
        if self.poll() is None:
            raise subprocess.TimeoutExpired(self._process.name, timeout)
        return self.poll()

    def send_signal(self, number):
        if self.poll() is None:
            os.kill(self.pid, number)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    def kill(self):
        self.send_signal(signal.SIGKILL)


def _run(module, arguments, folder, environment, log):
    gc.freeze()  # A collection would copy every page that the fork shares.
    os.chdir(folder)
    os.environ.clear()
    os.environ.update(environment)
    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    sys.argv[1:] = arguments
    runpy.run_module(module, run_name="__main__")
