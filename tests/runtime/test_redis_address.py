import pytest

from sedma.runtime.redis_address import (
    ClusterAddress,
    SentinelAddress,
    read_address,
    wanted_connections,
)


def test_a_cluster_is_named_by_any_of_its_nodes():
    assert read_address("rediss+cluster://me:p%40ss@a:7000,b?ssl_ca_certs=ca.pem") == (
        ClusterAddress(
            [("a", 7000), ("b", 6379)],
            {"username": "me", "password": "p@ss", "ssl": True, "ssl_ca_certs": "ca.pem"},
        )
    )


def test_sentinels_share_the_tls_settings_but_not_the_password():
    assert read_address("rediss+sentinel://:one@a,[::1]:5/games/2?sentinel_password=two") == (
        SentinelAddress(
            [("a", 26379), ("::1", 5)],
            "games",
            {"password": "one", "ssl": True, "db": 2},
            {"username": None, "password": "two", "ssl": True},
        )
    )


@pytest.mark.parametrize("url", ["redis://a", "redis+cluster://a,b", "redis+sentinel://a/games"])
def test_every_form_may_size_its_pool(url):
    sized = f"{url}?max_connections=8"
    assert (wanted_connections(url), wanted_connections(sized)) == (None, 8)
    assert read_address(sized) == read_address(url)


@pytest.mark.parametrize(
    "url",
    [
        *("redis+cluster://", "redis+cluster://a,", "redis+cluster://a:port", "redis+ring://a"),
        *("redis+cluster://a/1", "redis+cluster://a?db=1", "redis+cluster://a?ssl_ca_certs=ca"),
        *("redis+sentinel://a", "redis+sentinel://a/games/x", "redis+sentinel://a/games?retry=3"),
    ],
)
def test_what_would_be_ignored_or_guessed_at_is_refused(url):
    with pytest.raises(ValueError):  # noqa: PT011
        read_address(url)
