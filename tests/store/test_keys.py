from redis.crc import key_slot

from sedma.store.keys import key


def test_key_names_never_move():
    assert key("K7M2QX9P", "table", "K7M2QX9P") == "sedma:{27}:table:K7M2QX9P"


def test_the_keys_of_one_owner_share_a_cluster_slot():
    keys = [key("K7M2QX9P", "table", "K7M2QX9P"), key("K7M2QX9P", "jobs"), key("K7M2QX9P", "{x}")]
    assert len({key_slot(name.encode()) for name in keys}) == 1
