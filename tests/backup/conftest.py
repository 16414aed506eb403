import pytest
from click.testing import CliRunner

from sedma.cli import main
from tests.support.redis.server import RedisServer


@pytest.fixture
def sedma(tmp_path, monkeypatch):
    """Runs a command in `tmp_path`, on a given Redis or else on the private one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sedma.runtime.logs.set_up_logs", lambda settings: None)  # for a process

    def run(*arguments, on=None, stdin=None, **settings):
        unset = dict.fromkeys(["BOT_TOKEN", "SEDMA_DATA_DIR"])
        environment = unset | {"REDIS_URL": on and on.url} | settings
        return CliRunner().invoke(
            main, list(map(str, arguments)), stdin, environment, catch_exceptions=False
        )

    return run


@pytest.fixture
def empty(tmp_path_factory):
    with RedisServer(tmp_path_factory.mktemp("empty")) as server:
        yield server
