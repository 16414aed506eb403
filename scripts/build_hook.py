"""Puts the Mini App into the wheel, so that no install needs a system Node."""

import runpy
import shutil
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MiniAppHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        mini_app = runpy.run_path(str(Path(self.root, "scripts", "mini_app.py")))
        keep_modules = version == "editable" or mini_app["MODULES"].exists()
        mini_app["build"]()
        # An installer's cached checkout should not keep them for ever.
        if not keep_modules:
            shutil.rmtree(mini_app["MODULES"])
