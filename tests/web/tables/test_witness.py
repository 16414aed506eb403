"""The app's checker against the server's own views: honest ones pass, and each lie is caught."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from sedma.tables import game, views
from tests.support.dealing import OTHER_SALT, salted_match
from tests.support.wire import as_sent

ROOT = Path(__file__).resolve().parents[3]


def case(players=2, seed=1, **rules):
    states = list(salted_match(players, seed, **{"target": 4, "burning": "off"} | rules))
    end = states[-1]
    deals = end.game.record().deals
    made = {
        "salts": [deal.proof.salts[0] for deal in deals],
        "views": [views.table_view(table, 0, None) for table in states],
        "proofs": [views.proof(end, number) for number in range(len(deals))],
    }
    return as_sent(made)


def verdicts(*cases):
    script = [ROOT / "scripts/mini_app.py", "exec", "--", "tsx", "test/fair-verdicts.ts"]
    answer = subprocess.check_output([sys.executable, *script], input=json.dumps(cases), text=True)
    return json.loads(answer)


def in_first_deal(made):
    return [view for view in made["views"] if view["deal"] and view["deal"]["number"] == 0]


def with_proof(**changes):
    made = case()
    for view in in_first_deal(made):
        if "proof" in view:
            view["proof"].update(changes)
    return made


def only(wanted):
    made = case()
    return made | {"views": list(filter(wanted, made["views"]))}


@pytest.mark.sweep
def test_no_honest_deal_raises_a_warning():
    cases = [
        case(players, seed, turn=turn, burning=burning, target=2)
        for players, seeds in {2: (9, 30), 3: (1, 68), 4: (13, 25)}.items()  # These bring burns.
        for seed in seeds
        for turn in ("answered", "final")
        for burning in ("ends", "bonus")
    ]
    cases += [case(players, turn="always", three="alone", target=2) for players in (2, 3, 4)]
    results = [
        view["deal"]["result"] for made in cases for view in made["views"] if "proof" in view
    ]
    assert {"hand_burn", "trick_burn", "more_points"} <= {result["reason"] for result in results}
    assert {verdict for found in verdicts(*cases) for verdict in found} == {"checked"}


def test_a_device_that_missed_something_claims_no_more_than_it_knows():
    gaps, results, late, second_device, swapped = verdicts(
        only(lambda view: view["version"] % 5 == 1 or view["ending"]),
        only(lambda view: "proof" not in view or view["ending"]),
        only(lambda view: view["deal"]),
        case() | {"salts": [OTHER_SALT] * 9, "accepted": False},
        case() | {"salts": [OTHER_SALT] * 9},
    )
    assert set(gaps) == set(results) == {"checked"}
    assert late[:2] == ["partial", "checked"]
    assert set(second_device) == {"elsewhere"}
    assert set(swapped) == {"salt"}  # The same, but the server had said that this salt counts.


def test_each_kind_of_lie_gets_its_warning(monkeypatch):
    honest = case()
    own_salt, proof = honest["salts"][0], honest["proofs"][0]

    other_card, other_seat, silent = case(), case(), case()
    midway = in_first_deal(other_card)[10]
    midway["hand"][0] = proof["tricks"][0]["plays"][0]["card"]
    other_seat["views"][0]["seat"] = 1
    silent["proofs"][0] = None
    for view in in_first_deal(silent):
        view.pop("proof", None)

    shuffle = game.fair_shuffle

    def rigged(change):
        with monkeypatch.context() as patch:
            patch.setattr(game, "fair_shuffle", lambda *inputs: change(shuffle(*inputs)))
            return case()

    def swap(fair):
        return fair._replace(deck=(*fair.deck[:8], fair.deck[9], fair.deck[8], *fair.deck[10:]))

    lies = [
        ("seal", with_proof(seed="5e" * 32)),
        ("salt", with_proof(salts=["", ""])),
        ("salt", with_proof(salts=[own_salt, OTHER_SALT])),  # one made up for the computer
        ("salt", with_proof(salts=[own_salt, "", ""])),
        ("salt", other_seat),
        ("cards", other_card),
        ("cards", with_proof(tricks=[])),
        ("cards", rigged(swap)),
        ("cards", rigged(lambda fair: fair._replace(first_leader=1 - fair.first_leader))),
        ("withheld", silent),
        ("withheld", with_proof(salts=None)),
    ]
    found = verdicts(*(made for _, made in lies))
    assert [deals[0] for deals in found] == [warning for warning, _ in lies]
