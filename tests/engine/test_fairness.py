import json
from collections import Counter
from hashlib import sha256
from pathlib import Path

import pytest

from sedma_engine import RecordError, commitment_to, fair_shuffle, full_deck, parse_record
from sedma_engine.fairness import draw_below

ROOT = Path(__file__).resolve().parents[2]
VECTORS = json.loads((ROOT / "webapp/test/fair-vectors.json").read_text())
SEED, SALT = "5e" * 32, "a1" * 16


def record(**deal):
    deals = [{"deck": list(full_deck(2)), "moves": []} | deal]
    return {"format": "sedma-record/1", "players": 2, "leader": 0, "deals": deals}


@pytest.mark.parametrize("vector", VECTORS)
def test_the_shuffle_gives_the_vectors_that_the_app_shares(vector):
    deck, leader = fair_shuffle(vector["deal"], vector["seed"], tuple(vector["salts"]))
    assert (" ".join(deck), leader) == (vector["deck"], vector["leader"])
    assert commitment_to(vector["seed"]) == vector["commitment"]


def test_the_program_in_the_doc_prints_what_the_doc_says_and_the_first_vector(capsys):
    doc = (ROOT / "docs/fair-deals.md").read_text()
    exec(doc.split("```python\n")[1].split("```")[0], {})
    printed = capsys.readouterr().out
    assert printed in doc
    assert printed.split() == [*VECTORS[0]["deck"].split(), str(VECTORS[0]["leader"])]


@pytest.mark.parametrize("bound", range(2, 33))
def test_every_number_is_drawn_by_equally_many_bytes(bound):
    stream = iter([*range(256), *range(256)])
    counts = Counter(draw_below(bound, stream) for _ in range(2 * (256 - 256 % bound)))
    assert counts == dict.fromkeys(range(bound), 2 * (256 // bound))


@pytest.mark.parametrize("players", [2, 3])
def test_every_card_comes_to_every_place_equally_often_whatever_the_seed(players):
    size, deals = len(full_deck(players)), 3000
    salts = (sha256(str(n).encode()).hexdigest()[:32] for n in range(deals))
    shuffles = [fair_shuffle(0, "0" * 64, (salt, *[""] * (players - 1))) for salt in salts]
    counts = Counter(pair for deck, _ in shuffles for pair in enumerate(deck))
    assert len(counts) == size**2
    chi_square = sum((count - deals / size) ** 2 / (deals / size) for count in counts.values())
    assert abs(chi_square - size * (size - 1)) < 4 * size * 2**0.5  # four deviations
    leaders = Counter(leader for _, leader in shuffles)
    assert all(abs(leaders[seat] - deals / players) < 110 for seat in range(players))


def test_the_deck_depends_on_the_deal_the_seed_each_salt_and_its_seat():
    inputs = [
        (0, SEED, (SALT, "")),
        (1, SEED, (SALT, "")),
        (0, "6" + SEED[1:], (SALT, "")),
        (0, SEED, ("", SALT)),
        (0, SEED, (SALT, SALT)),
        (0, SEED, ("", "")),
    ]
    assert len({fair_shuffle(*each).deck for each in inputs}) == len(inputs)


def test_a_proof_is_read_in_any_letter_case_and_written_back():
    proof = {"commitment": commitment_to(SEED), "seed": SEED, "salts": [SALT, ""]}
    loose = proof | {"seed": f" {SEED.upper()} ", "salts": [SALT.upper(), None]}
    assert parse_record(record(proof=loose)).to_json()["deals"][0]["proof"] == proof
    assert "proof" not in parse_record(record()).to_json()["deals"][0]


@pytest.mark.parametrize(
    ("proof", "cause"),
    [
        ("see my notes", "must be a JSON object"),
        ({"commitment": SEED, "seed": SEED, "salts": [""]}, "each of 2 seats"),
        ({"commitment": SEED, "seed": 7, "salts": ["", ""]}, "seed must be 64"),
        ({"commitment": SEED, "seed": SEED, "salts": ["", "a,b"]}, "a salt must be 32"),
        ({"seed": SEED, "salts": ["", ""]}, '"commitment" is missing'),
    ],
)
def test_a_proof_of_another_form_is_a_note_unless_proofs_are_asked_for(proof, cause):
    assert parse_record(record(proof=proof)).deals[0].proof is None
    with pytest.raises(RecordError, match=f"deal 1: the proof cannot be read: .*{cause}"):
        parse_record(record(proof=proof), strict_proofs=True)
