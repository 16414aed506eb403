"""`sedma serve` as a subprocess, the way an operator runs it."""

import asyncio
import json
import os
import subprocess
import sys
from dataclasses import asdict
from pathlib import Path

import aiohttp

from sedma.runtime.timings import Timings
from tests.support.forking import ForkedProcess
from tests.support.redis.server import free_port

SEDMA = (sys.executable, "-m", "sedma")
_TIMED_SERVER = (sys.executable, "-P", str(Path(__file__).with_name("timed_server.py")))


def clean_environment(**settings):
    """Ours, less the developer's own settings. A setting of None stays unset."""
    inherited = {
        name: value
        for name, value in os.environ.items()
        if not name.startswith("SEDMA_") and name not in {"BOT_TOKEN", "REDIS_URL", "PORT"}
    }
    return inherited | {name: str(value) for name, value in settings.items() if value is not None}


class Server:
    def __init__(self, folder, command=SEDMA, timings=None, may_fork=False, **settings):
        self._module = ["sedma"] if may_fork and command == SEDMA else None
        if timings not in (None, Timings()):
            assert command == SEDMA, "another command cannot be given timings"
            command = (*_TIMED_SERVER, json.dumps(asdict(timings)))
            self._module = self._module and ["tests.support.timed_server", command[-1]]
        if settings.get("BOT_TOKEN"):
            # With a token, never Telegram itself.
            assert settings.get("SEDMA_TELEGRAM_API"), "pass SEDMA_TELEGRAM_API=bot_api.url"
            settings.setdefault("SEDMA_PUBLIC_URL", "https://sedma.example")
        self.folder = folder
        self.command = command
        self.subcommand = "serve"  # or "demo", or None for a command that has none
        self.arguments = ()
        self.port = int(settings.get("PORT") or free_port())
        self.url = f"http://127.0.0.1:{self.port}"
        self.settings = {"SEDMA_PACE": "0"} | settings | {"PORT": self.port}
        self.process = None
        self._log = folder / f"server-{self.port}.log"

    def output(self):
        """Standard output and error of every run so far."""
        return self._log.read_text(errors="replace")

    def launch(self):
        environment = clean_environment(**self.settings)
        # Only a worker with a token imports aiogram. A supervisor leaves that to its children.
        if self._module and self.settings.get("BOT_TOKEN") and not self.arguments:
            module, *arguments = *self._module, self.subcommand
            self._log.touch()
            self.process = ForkedProcess(module, arguments, self.folder, environment, self._log)
            return
        with self._log.open("ab") as output:
            self.process = subprocess.Popen(
                [*self.command, *filter(None, [self.subcommand]), *self.arguments],
                cwd=self.folder,
                env=environment,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=output,
            )

    async def start(self):
        await asyncio.to_thread(self.launch)  # The first fork waits for its imports.
        async with asyncio.timeout(90), aiohttp.ClientSession() as http:
            while not await self._healthy(http):
                assert self.process.poll() is None, f"The server exited:\n{self.output()}"
                await asyncio.sleep(0.05)
        return self

    async def exit_status(self):
        return await asyncio.to_thread(self.process.wait, 90)

    async def stop(self):
        self.process.terminate()
        return await self.exit_status()

    async def kill(self):
        self.process.kill()
        await self.exit_status()

    async def _healthy(self, http):
        try:
            async with http.get(f"{self.url}/healthz") as response:
                return response.status == 200
        except aiohttp.ClientError:
            return False
