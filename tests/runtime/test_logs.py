import json
import subprocess
import sys

import pytest

from sedma.runtime.logs import scrub
from sedma.runtime.settings import Settings

# In a process of its own, since it takes over logging and the interpreter's hooks.
CARELESS = """
import asyncio, logging, sys, threading, urllib.parse, warnings
import structlog
from sedma.runtime.settings import Settings
from sedma.runtime.logs import set_up_logs

token, url = "42:TOKENTAIL", "redis://:pass%2Fword9@localhost"
set_up_logs(
    Settings(bot_token=token, redis_url=url, webhook_secret="HOOKSECRET", log_format=sys.argv[1])
)

def fail(way):
    hand = ["7" + "h", "A" + "l"]
    raise RuntimeError(f"{way} /bot{token}/getMe")

class Doomed:
    def __del__(self):
        fail("finaliser")

structlog.get_logger().info("structlog", url=url, more={"it": [b"pass/word9", "HOOKSECRET"]})
logging.getLogger("aiogram.event").error("stdlib %s", urllib.parse.quote(token))
logging.getLogger().error("misformatted %d", token)
warnings.warn(f"warned {token}")
try:
    fail("traceback")
except RuntimeError:
    structlog.get_logger().exception("caught")
thread = threading.Thread(target=fail, args=["thread"])
thread.start()
thread.join()
Doomed()
loop = asyncio.new_event_loop()
loop.call_soon(fail, "callback")
loop.run_until_complete(asyncio.sleep(0))
fail("uncaught")
"""


@pytest.mark.parametrize("form", ["text", "json"])
def test_no_way_into_the_log_shows_a_secret(form):
    run = subprocess.run([sys.executable, "-c", CARELESS, form], capture_output=True, text=True)
    log = run.stdout + run.stderr
    if form == "json":
        for line in log.splitlines():
            assert json.loads(line).keys() >= {"timestamp", "level", "event"}
    for way in ("traceback", "thread", "finaliser", "callback", "uncaught"):
        assert f"RuntimeError: {way} /bot***/getMe" in log
    for line in ("redis://:***@localhost", "stdlib ***", "misformatted", "warned ***"):
        assert line in log
    for secret in ("TOKENTAIL", "word9", "HOOKSECRET", "7h"):
        assert secret not in log


def test_escaping_for_json_does_not_disguise_a_password():
    program = """
import structlog
from sedma.runtime.settings import Settings
from sedma.runtime.logs import set_up_logs
set_up_logs(Settings(redis_url="redis://:%C5%BE%22luv%5Ca@localhost", log_format="json"))
password = chr(0x17E) + '"luv' + chr(92) + "a"
structlog.get_logger().info(password, nested=[password], count=3)
"""
    entry = json.loads(subprocess.run([sys.executable, "-c", program], capture_output=True).stderr)
    assert (entry["event"], entry["nested"], entry["count"]) == ("***", "['***']", 3)


def test_a_password_in_the_query_is_a_secret_too():
    settings = Settings(redis_url="unix:///run/redis.sock?password=open+sesame")
    assert scrub("open sesame, open+sesame", settings) == "***, ***"


def test_a_short_password_leaves_longer_words_alone():
    assert scrub("a table", Settings(redis_url="redis://:a@localhost")) == "*** table"
