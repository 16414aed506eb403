from dataclasses import replace
from itertools import islice, pairwise

import pytest

from sedma_engine import IllegalMoveError, Match, Rules, full_deck
from tests.engine.games import every_kind_of_table, position, random_match, random_states


@every_kind_of_table
def test_every_match_ends_and_the_highest_score_wins(players, rules):
    # All but a rare tie bring someone a game point, in at most 32 cards and 16 passes.
    most_states = players * rules.target * 49
    for seed in range(10):
        *earlier, last = islice(random_match(players, rules, seed), most_states)
        assert {last.score[seat] for seat in last.winners} == {max(last.score)}
        assert max(last.score) >= rules.target
        assert all(max(match.score) < rules.target for match in earlier if match.deal.result)


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize(("deals", "target"), [(1, 21), (4, 1), (21, 10)])
def test_a_match_of_fixed_deals_ignores_the_target(players, deals, target):
    for seed in range(3):
        *_, last = random_match(players, Rules(target, deals=deals), seed)
        assert (last.number + 1, last.deal.to_move) == (deals, None)
        assert last.winners == tuple(n for n in range(players) if last.score[n] == max(last.score))
        with pytest.raises(IllegalMoveError, match="already over"):
            last.next_deal(full_deck(players))


@every_kind_of_table
def test_the_winners_lead_and_the_losers_deal(players, rules):
    for seed in range(10):
        for before, after in pairwise(random_match(players, rules, seed)):
            if not before.deal.result:
                continue
            if winners := before.deal.result.winners:
                assert after.deal.leader in winners
                assert (after.deal.leader - 1) % players not in winners
            else:
                assert after.deal.leader == (before.deal.leader + 1) % players
            assert (after.score, after.number) == (before.score, before.number + 1)


@every_kind_of_table
def test_a_match_resumes_exactly_from_its_current_deal(players, rules):
    for match in random_states(players, rules, matches=3):
        deal, before = match.deal, match.score_before_deal
        assert match == Match.resume(
            players, rules, before, match.number, deal.leader, deal.deck, deal.moves
        )


def test_a_bonus_that_reaches_the_target_does_not_stop_the_deal():
    match = position("9h 9l Ah Kb", "9b 9a Th Ub", moves="9h 9b 9l 9a", burning="bonus", target=1)
    assert (match.score, match.winners, match.deal.to_move) == ((0, 1), (), 0)


def test_seats_level_at_the_top_share_the_win():
    match = position("9h 9l Ah Kb", "9b 9a Th Ub", moves="9h 9b 9l 9a")
    assert replace(match, score=(10, 10)).winners == (0, 1)


def test_there_is_no_new_deal_in_mid_deal_or_after_the_match():
    match = position("Uh Ub Ul Ua", "9b 9a Th Kb", target=4)
    with pytest.raises(IllegalMoveError, match="not finished"):
        match.next_deal(full_deck(2))
    with pytest.raises(IllegalMoveError, match="already over"):
        match.play("burn").next_deal(full_deck(2))
