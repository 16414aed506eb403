from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from sedma.protocol.refusal import RefusedError
from sedma.tables import views
from sedma.tables.game import Game
from sedma.tables.rules import commands
from sedma.tables.rules.commands import AddSalt, Attend, Forget, Leave, Resign, Sit, Tick
from sedma.tables.rules.decide import decide
from sedma.tables.rules.opening import Opening, open_table
from sedma.tables.table import Player, Setup, decode_table, encode_table
from sedma_engine import commitment_to, fair_shuffle
from tests.support.dealing import OTHER_SALT, SALT, hosted, salted, salted_match, salter
from tests.support.tables import START, at, refusal, step, table_of, when_due
from tests.support.wire import as_sent, sent_view


def full_table():
    """Both clients add salts, and neither has yet."""
    return decide(hosted(), Sit(salter(1), "w"), at())


def salts(table, deal=0):
    return table.game.proof(deal).salts


def finished(table):
    rng = Random(1)
    while not table.ending:
        table = step(decode_table(encode_table(table)), rng)
    return table


def test_clients_that_add_nothing_are_dealt_at_once_from_a_seed_alone():
    table = table_of(2)
    assert (table.phase, salts(table)) == ("playing", ("", ""))


def test_the_first_deal_waits_for_the_last_salt():
    table = salted(full_table(), 1, OTHER_SALT)
    assert (table.phase, table.shuffling) == ("waiting", True)
    promised, table = table.commitment, salted(table)
    proof = table.game.proof(0)
    assert (proof.commitment, proof.salts) == (promised, (SALT, OTHER_SALT))
    assert (table.game.match.deal.deck, table.to_move) == fair_shuffle(0, proof.seed, proof.salts)


def test_it_waits_two_seconds_at_most_however_people_come_and_go():
    table = salted(full_table())
    for command in (Attend("w", frozenset()), Sit(salter(1), "w"), Tick()):
        table = decide(table, command, at(START + 1999))
    assert (table.shuffling, table.due) == (True, START + 2000)
    assert salts(when_due(table)) == (SALT, "")


def test_a_quick_match_waits_for_salts_and_still_gives_time_to_arrive():
    table = open_table(
        "K7M2QX9P", Opening("quick", Setup(clock=30), [salter(0), Player("1")]), at()
    )
    assert table.shuffling
    assert views.summary(table, "1").expected
    assert salted(table).turn_ends == START + 45_000 + 30_000


def test_the_wait_is_no_chance_to_escape_or_to_unseat():
    table = full_table()
    assert refusal(table, Sit(Player("late"))) == "table_full"
    for command in (
        commands.Free("0", 1),
        commands.Swap("0", (0, 1)),
        commands.Configure("0", Setup(3)),
    ):
        assert refusal(table, command) == "not_allowed"
    left = decide(table, Leave("1"), at())
    assert (left.phase, left.forfeited) == ("playing", (1,))
    for command in (Resign("1"), Forget("1")):
        assert decide(table, command, at()).winners == (0,)


def test_the_first_salt_stands_and_spoils_no_move():
    table = table_of(2)
    once = salted(table)
    assert (once.version, once.due) == (table.version, table.due)
    assert salted(once, salt=OTHER_SALT) is once
    assert salts(finished(once), 1) == (SALT, "")
    assert salts(finished(once), 2) == ("", "")


def test_a_salt_counts_only_from_a_seat_and_for_the_commitment_on_show():
    table = table_of(2)
    assert decide(table, AddSalt("0", table.game.proof(0).commitment, SALT), at()) is table
    assert refusal(table, AddSalt("stranger", table.commitment, SALT)) == "not_seated"


def test_a_salt_follows_its_player_through_the_waiting_room():
    table = salted(decide(salted(hosted(3)), Sit(salter(1), "w"), at()), 1, OTHER_SALT)
    for command in (Leave("1"), commands.Swap("0", (0, 2)), Sit(Player("1")), Sit(Player("2"))):
        table = decide(table, command, at())
    assert salts(table) == (OTHER_SALT, "", SALT)


def test_the_salts_of_leavers_are_few_and_can_be_forgotten():
    table = salted(hosted(3))
    for number in range(1000, 1030):
        table = salted(decide(table, Sit(salter(number)), at()), number)
        table = decide(table, Leave(str(number)), at())
    assert list(table.next_deal.salts) == ["0", *map(str, range(1021, 1030))]
    assert "1029" not in decide(table, Forget("1029"), at()).next_deal.salts


def test_a_deal_that_a_failover_lost_is_dealt_again_the_same():
    table = salted(full_table())
    one, other = when_due(table, seed=1), when_due(table, seed=2)
    assert (one.game.record(), one.commitment) == (other.game.record(), other.commitment)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_seed_is_promised_a_deal_ahead_and_shown_only_when_its_deal_is_over(players):
    states = list(salted_match(players, target=4))
    proofs = [deal.proof for deal in states[-1].game.record().deals]
    assert len({proof.seed for proof in proofs}) == len(proofs) > 1
    for table in states:
        number = table.game.match.number if table.game else -1
        over = number + bool(table.game and table.game.match.deal.result)
        for seat in range(players):
            view = sent_view(table, seat, None)
            sent = msgspec.json.encode([view, views.presence(table)]).decode()
            assert table.next_deal.secret not in sent
            for proof in proofs[max(over, 0) :]:
                assert proof.seed not in sent
                assert proof.salts[0] not in sent
            assert ("proof" in view) == (over > number)
            if number + 1 < len(proofs):
                assert view["commitment"] == commitment_to(proofs[number + 1].seed)
        with pytest.raises(RefusedError, match="not over"):
            views.proof(table, max(over, 0))
        if over > number:
            assert as_sent(views.proof(states[-1], number)) == view["proof"]


def test_a_resigned_deal_shows_its_seed_and_promises_no_other():
    table = decide(table_of(2), Resign("0"), at())
    view = sent_view(table, 1, None)
    assert view["proof"]["seed"] == view["record"]["deals"][0]["proof"]["seed"]
    assert "commitment" not in view


def test_a_table_stored_with_no_seal_plays_on_and_gets_proofs_from_its_third_deal():
    table = table_of(2)
    old = replace(table, next_deal=None, game=Game(table.game.match, table.to_move))
    end = finished(old)
    proofs = [deal.proof for deal in end.game.record().deals]
    assert [bool(proof) for proof in proofs[:3]] == [False, False, True]
    assert views.proof(end, 0) is None
    for number, deal in list(enumerate(end.game.record().deals))[2:]:
        assert fair_shuffle(number, deal.proof.seed, deal.proof.salts).deck == deal.deck


def test_a_waiting_room_stored_with_no_seal_gets_one():
    table = decide(replace(hosted(), next_deal=None), Sit(Player("1")), at())
    assert salts(salted(table)) == (SALT, "")


def test_a_staged_table_promises_and_proves_nothing():
    opening = Opening.staged("daily", salter(0), table_of(2, target=1).game.match, 0)
    table = open_table("K7M2QX9P", opening, at())
    assert (table.phase, table.commitment) == ("playing", None)
    view = sent_view(decide(table, Resign("0"), at()), 0, None)
    assert "proof" not in view
    assert "proof" not in view["record"]["deals"][0]


@pytest.mark.parametrize("move", ["7h", "Kb", "no card"])
def test_no_answer_during_the_wait_tells_of_the_deal_that_would_come(move):
    """Or the last to salt could try cards first, and add a salt only to a poor hand."""
    answers = set()
    for seed in range(40):
        table = salted(decide(hosted(seed=seed), Sit(salter(1), "w"), at()))
        for version in (table.version, table.version + 1):
            with pytest.raises(RefusedError) as refused:
                decide(table, commands.Play("1", version, move), at())
            answers.add((version - table.version, refused.value.detail))
    assert len(answers) == 2


def test_only_someone_with_a_seat_can_cut_the_wait_short():
    table = full_table()
    assert decide(table, Forget("a leaver"), at()) is table
