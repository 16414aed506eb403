import subprocess

import pytest

from sedma.store.client import UNAVAILABLE, connect
from sedma.store.diagnosis.advice import why_unreachable
from tests.support.conversation import play_out
from tests.support.redis.commit_connection import commit_connection
from tests.support.redis.server import RedisServer, free_port, wait_for
from tests.support.sockets import seat_all


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tls")
    request = (
        "openssl req -x509 -newkey rsa:2048 -nodes -days 1 -keyout key.pem -out certificate.pem "
        "-subj /CN=sedma-test -addext subjectAltName=IP:127.0.0.1"
    )
    subprocess.run(request.split(), cwd=folder, check=True, capture_output=True)
    return folder / "certificate.pem"


@pytest.fixture(params=["rediss", "rediss+cluster"])
def url(request, certificate, tmp_path):
    port, clustered = free_port(), request.param.endswith("cluster")
    options = [
        *("--tls-port", port, "--tls-auth-clients", "no", "--requirepass", "p@ss/word"),
        *("--tls-cert-file", certificate, "--tls-key-file", certificate.with_name("key.pem")),
    ]
    if clustered:
        options += ["--cluster-enabled", "yes", "--cluster-port", free_port()]
        options += ["--tls-cluster", "yes", "--tls-ca-cert-file", certificate]
    with RedisServer(tmp_path, *map(str, options)) as server:
        server.url = f"redis://:p%40ss%2Fword@127.0.0.1:{server.port}"
        if clustered:
            server.ask("CLUSTER", "ADDSLOTSRANGE", 0, 16383)
            wait_for(lambda: b"cluster_state:ok" in server.ask("CLUSTER", "INFO"))
        yield f"{request.param}://:p%40ss%2Fword@127.0.0.1:{port}?ssl_ca_certs={certificate}"


@pytest.fixture
def _store_url(url):
    return url


async def test_tls_carries_a_match_given_the_password_and_the_authority(url, start_site, sign_in):
    bare = url.partition("?")[0]
    for mistaken, advice in [
        (url.replace("word@", "wrong@"), "Correct the password"),
        (bare, "self-signed"),
        (f"{url}.missing", "missing or cannot be read"),
        # As one server: a cluster's client turns this name into its address.
        (url.replace("127.0.0.1", "localhost").replace("+cluster", ""), "for another name"),
        (bare.replace("rediss", "redis"), "begin REDIS_URL with rediss://"),
    ]:
        with pytest.raises(UNAVAILABLE) as failure:
            await connect(mistaken)
        assert advice in why_unreachable(failure.value)
    clients = [await sign_in(await start_site(), user) for user in (1, 2)]
    await seat_all(clients)
    await play_out(*clients)


async def test_the_commit_connection_is_secured_and_signed_in(store):
    assert await (await commit_connection(store)).execute(("SET", "key", 1)) == b"OK"
