"""The shipped Caddyfile, run by a real Caddy that stays on this machine."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

from tests.support.redis.server import free_port

ROOT = Path(__file__).parents[2]
_CADDYFILE = ("--config", ROOT / "Caddyfile", "--adapter", "caddyfile")
_LOCAL_ONLY = """
    admin off
    default_bind 127.0.0.1
    auto_https disable_redirects
    local_certs
    skip_install_trust
    ocsp_stapling off
    http_port {http_port}
"""


@contextmanager
def running_caddy(folder, public_url, upstream):
    """Gives its `log`, and the file `authority` of the root certificate that it will make."""
    path = f"{os.environ['PATH']}{os.pathsep}{ROOT / '.tools/caddy/usr/bin'}"
    program = shutil.which("caddy", path=path)
    assert program, "Install Caddy, or run scripts/test, which gets it."
    environment = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder)) | {
        "SEDMA_PUBLIC_URL": public_url,
        "CADDY_UPSTREAM": upstream,
        "CADDY_OPTIONS": _LOCAL_ONLY.format(http_port=free_port()),
    }
    adapted = subprocess.check_output([program, "adapt", *_CADDYFILE], env=environment)
    _assert_local(json.loads(adapted))
    log = folder / "caddy.log"
    with log.open("wb") as output:
        process = subprocess.Popen(
            [program, "run", *_CADDYFILE], env=environment, stdout=output, stderr=output
        )
    try:
        yield SimpleNamespace(log=log, authority=folder / "caddy/pki/authorities/local/root.crt")
    finally:
        process.kill()
        process.wait()
        print(log.read_text())  # pytest shows it when the test fails


def _assert_local(config):
    """A change to the Caddyfile must not make a test ask for a real certificate."""
    apps = config["apps"]
    assert config["admin"]["disabled"]
    for server in apps["http"]["servers"].values():
        assert all(address.startswith("127.0.0.1:") for address in server["listen"])
        assert server["automatic_https"]["disable_redirects"]
    for policy in apps["tls"]["automation"]["policies"]:
        assert [issuer["module"] for issuer in policy["issuers"]] == ["internal"]
    assert apps["pki"]["certificate_authorities"]["local"]["install_trust"] is False
