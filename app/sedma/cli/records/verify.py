"""``sedma verify``: check that each deck of a record follows from its seed and salts."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

import click

from sedma_engine import Proof, Record, RecordError, commitment_to, fair_shuffle

from ._records import answer, read_file, refusal


class _Finding(NamedTuple):
    verdict: Literal["verified", "no proof", "altered"]
    detail: str


@click.command()
@click.argument("file", type=click.Path(allow_dash=True, readable=False))
@click.option("--strict", is_flag=True, help="Fail on a deal with no proof, too.")
def verify(file: str, strict: bool) -> None:
    """Check that saved matches were dealt fairly.

    FILE holds one record or several; - is standard input. Each deal is verified, altered, or has no
    proof. An altered deal ends the command with status 1, once every record has been checked.
    """
    failing = ("altered", "no proof") if strict else ("altered",)
    first_failure = None
    for count, (line, record) in enumerate(read_file(file, strict_proofs=True)):
        if not record.deals:
            raise refusal(file, f"line {line}: the record has no deals")
        findings = list(_findings(record))
        answer("\n" * bool(count) + _report(line, findings))
        for number, (verdict, detail) in enumerate(findings, 1):
            if verdict in failing and first_failure is None:
                first_failure = f"line {line}: deal {number}: {verdict}: {detail}"
    if first_failure:
        raise refusal(file, first_failure)


def _findings(record: Record) -> Iterator[_Finding]:
    broken = _broken_rule(record)
    for number, deal in enumerate(record.deals):
        if deal.proof and (fault := _fault(record, number, deal.proof)):
            yield _Finding("altered", fault)
        elif broken and broken.deal == number:
            move = "" if broken.move is None else f"move {broken.move + 1}: "
            yield _Finding("altered", move + broken.cause)
        elif deal.proof:
            yield _Finding("verified", _origin(deal.proof))
        else:
            yield _Finding("no proof", "nothing shows how its deck was shuffled")


def _broken_rule(record: Record) -> RecordError | None:
    try:
        record.replay()
    except RecordError as error:
        # Moves that were cut from one deal come to light only when the next is dealt.
        if error.deal and error.move is None:
            before = replace(record, deals=record.deals[: error.deal]).replay()[-1]
            if before.deal.result is None:
                return RecordError("it is not finished, yet another deal follows", before.number)
        return error
    return None


def _fault(record: Record, number: int, proof: Proof) -> str | None:
    if commitment_to(proof.seed) != proof.commitment:
        return "the seed does not match the commitment"
    deck, leader = fair_shuffle(number, proof.seed, proof.salts)
    written = record.deals[number].deck
    if len(written) != len(deck):
        return f"the deck has {len(written)} cards, not {len(deck)}"
    for place, (card, due) in enumerate(zip(written, deck, strict=True), 1):
        if card != due:
            return f"card {place} of the deck is {card}, but the seed and salts give {due}"
    if number == 0 and record.leader != leader:
        return f"seat {record.leader} leads, but the seed and salts give seat {leader}"
    return None


def _origin(proof: Proof) -> str:
    seats = [str(seat) for seat, salt in enumerate(proof.salts) if salt]
    salted = f"seat{'s' * (len(seats) > 1)} {', '.join(seats)}" if seats else "nobody"
    return f"commitment {proof.commitment}, salted by {salted}"


def _report(line: int, findings: list[_Finding]) -> str:
    verified = sum(finding.verdict == "verified" for finding in findings)
    lines = [f"The record on line {line}: {verified} of {len(findings)} deals verified"]
    lines += [f"  Deal {n}: {verdict}: {detail}" for n, (verdict, detail) in enumerate(findings, 1)]
    return "\n".join(lines)
