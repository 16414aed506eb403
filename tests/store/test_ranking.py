from sedma.store.keys import shard_key
from sedma.store.ranking import Ranking


async def test_the_shards_make_one_ranking_in_which_equals_share_a_rank(store):
    ranking = Ranking(store, lambda shard: shard_key(shard, "scores"))
    for shard, scores in {0: {"a": 5, "b": -1}, 7: {"c": 9}, 63: {"d": 5, "e": 0}}.items():
        await store.redis.zadd(shard_key(shard, "scores"), scores)
    assert list((await ranking.top(3)).items()) == [("c", 9), ("d", 5), ("a", 5)]
    assert [await ranking.rank(score) for score in (9, 5, 0, -1)] == [1, 2, 4, 5]
    assert [await ranking.score(63, member) for member in "ea"] == [0, None]
    assert await ranking.size() == 5
