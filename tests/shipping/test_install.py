"""Installs as a user would, so these need the package caches or the network."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import aiohttp
import pytest

from tests.e2e.demo.people import Visitor, own_browser
from tests.e2e.demo.stories import meet_by_quick_match, play_in_the_group

ROOT = Path(__file__).parents[2]
SHIPPED = ["app", "engine", "scripts", "webapp", ".gitignore", "pyproject.toml"]
SHIPPED += ["LICENSE", "README.md"]
PINNED_BUILD = ("--build-constraint", ROOT / "requirements/build.txt")

pytestmark = [pytest.mark.install, pytest.mark.timeout(600)]


def run(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.fixture
def source(tmp_path):
    """The sources as they are now, with nothing built."""
    source = tmp_path / "source"
    source.mkdir()
    built = shutil.ignore_patterns("node_modules", "static", "__pycache__")
    for name in SHIPPED:
        if (ROOT / name).is_dir():
            shutil.copytree(ROOT / name, source / name, ignore=built)
        else:
            shutil.copy(ROOT / name, source)
    return source


@pytest.fixture(scope="module")
def venv(tmp_path_factory):
    """Shared, to compile the libraries once. Each install removes what it does not need."""
    venv = tmp_path_factory.mktemp("venv")
    run("uv", "venv", "--python", sys.executable, venv, cwd=venv.parent)
    return venv


def as_wheel(source):
    # By way of an sdist, which must therefore be whole too.
    run("uv", "build", *PINNED_BUILD, cwd=source)
    [wheel] = source.glob("dist/*.whl")
    return wheel


def as_git_url(source):
    git = ("git", "-c", "user.name=Sedma", "-c", "user.email=sedma@example.invalid")
    run(*git, "init", cwd=source)
    run(*git, "add", ".", cwd=source)
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message=Sedma", cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [as_wheel, as_git_url])
async def test_an_install_serves_the_mini_app_and_the_demo_by_itself(
    package, source, venv, tmp_path, start_server
):
    run("uv", "pip", "uninstall", "--python", venv, "sedma", cwd=tmp_path)
    assert not list(venv.glob("lib/*/site-packages/sedma*/**/*.py"))
    run(
        *("uv", "pip", "install", "--exact", "--python", venv, package(source), *PINNED_BUILD),
        *("--constraint", ROOT / "requirements/run.txt"),
        cwd=tmp_path,
    )
    shutil.rmtree(source)

    server = await start_server(command=[venv / "bin/sedma"], PYTHONPATH="")
    async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
        page = await (await http.get("/")).text()
        assets = re.findall(r'"(/assets/[^"]+)"', page)
        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        for asset in assets:
            assert await (await http.get(asset)).read()

    await server.stop()
    server.subcommand = "demo"
    await server.start()
    async with aiohttp.ClientSession(server.url, raise_for_status=True) as http:
        assets = re.findall(r'"(/chat/assets/[^"]+)"', await (await http.get("/chat")).text())
        assert {".js", ".css"} <= {Path(asset).suffix for asset in assets}
        for asset in assets:
            assert await (await http.get(asset)).read()
    if package is as_wheel:
        assert not list(venv.glob("lib/*/site-packages/pytest*"))
        async with own_browser(tmp_path) as devices:
            visitor = await Visitor.arrive(devices, server.url)
            await play_in_the_group(visitor.jana, visitor.petr)
            await meet_by_quick_match(visitor.jana, visitor.petr)

    [installed] = venv.glob("lib/*/site-packages/sedma")
    texts = {file.relative_to(ROOT / "app/sedma") for file in ROOT.glob("app/sedma/**/*.ftl")}
    assert {file.relative_to(installed) for file in installed.rglob("*.ftl")} == texts
    weights = installed.with_name("sedma_engine").rglob("*.npz")
    assert {file.name for file in weights} == {"two.npz", "three_four.npz"}
