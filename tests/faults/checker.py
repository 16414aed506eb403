"""Holds what every client saw against what Redis holds. Of the product it uses only the engine."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, field

import msgspec

from sedma_engine import PASS, Match, commitment_to, fair_shuffle, parse_record
from tests.faults.call_checker import check_calls
from tests.faults.evening_checker import check_evenings
from tests.faults.evidence import position

_FIRST_RATING = 1500
_CARD = re.compile(r'"([789TUOKA][hbla])"')
_RED_KING = "Kh"


@dataclass
class Verdict:
    breaches: dict = field(default_factory=lambda: defaultdict(list))  # by rule
    figures: Counter = field(default_factory=Counter)


def check(evidence):
    return _Checker(evidence).verdict()


class _Checker:
    def __init__(self, evidence):
        self._evidence = evidence
        self._verdict = Verdict()
        self._figures = self._verdict.figures
        self._moments = {}  # by code, then position: the match as it stood
        self._first_seen = defaultdict(dict)  # by code, then position
        self._failed_over = set()  # (code, version) of views that a failover took back
        self._ended_in_failover = set(evidence.being_counted)  # codes
        self._told_rating = Counter()  # by (player, code)
        self._evenings_seen = defaultdict(lambda: defaultdict(list))  # by player, then code

    def verdict(self):
        evidence = self._evidence
        self._check_records()
        for player, frames in evidence.frames.items():
            self._check_frames(player, frames)
        self._check_who_moved()
        self._check_ratings()
        check_evenings(evidence, self._evenings_seen, self._game_points(), self._verdict)
        check_calls(evidence, self._verdict)
        for player, code in evidence.left_waiting:
            self._breach("stuck", f"{player} still waits at {code}")
        for name, lifetime in evidence.lifetimes.items():
            if lifetime == -1:
                self._breach("expiry", f"{name} never expires")
        for outage in evidence.outages:
            if outage.answer != "unavailable":
                self._breach("unavailable", f"during an outage a player got: {outage.answer}")
        for crash in evidence.crashes:
            self._breach("crash", crash)
        if not evidence.bot_answers:
            self._breach("bot", "the bot no longer answers")
        self._figures["faults"] = evidence.faults.total()
        self._figures["keys"] = len(evidence.lifetimes)
        self._figures["views taken back by a failover"] = len(self._failed_over)
        return self._verdict

    def _breach(self, rule, detail):
        self._verdict.breaches[rule].append(detail)

    def _game_points(self):
        ends = {code: next(reversed(moments.values())) for code, moments in self._moments.items()}
        return {code: match.score for code, match in ends.items() if match.winners}

    def _check_records(self):
        for code, why in self._evidence.unreadable.items():
            self._breach("legal", f"{code}: {why}")
        for code, table in self._evidence.tables.items():
            if table.phase == "playing":
                self._breach("stuck", f"{code} never ended")
            if table.record:
                try:
                    self._moments[code] = _replay(table.record)
                except ValueError as error:
                    self._breach("legal", f"{code}: {error}")
                self._figures[f"tables of {len(table.people)}"] += 1
                self._figures["moves"] += sum(len(deal["moves"]) for deal in table.record["deals"])

    def _check_frames(self, player, frames):
        latest = {}
        for at, text in frames:
            message = msgspec.json.decode(text)
            if message["type"] == "table":
                self._check_order(latest.get(message["table"]), at, message)
                latest[message["table"]] = at, message
                self._check_view(player, at, message, text)
            elif _CARD.search(text):
                self._breach("hidden", f"{player} got a card in {text}")
            elif message["type"] == "evening":
                self._evenings_seen[player][message["evening"]].append(message)
            elif message["type"] == "rated":
                self._told_rating[player, message["table"]] += 1
            elif message["type"] == "error":
                self._figures[f"refusals: {message['reason']}"] += 1
                if message["reason"] == "table_closed":  # They withdrew, and were told so.
                    latest.pop(message.get("table"), None)
        for code, (_, view) in latest.items():
            table = self._evidence.tables.get(code)
            if table and (view["version"], view["phase"]) != (table.version, table.phase):
                self._breach("stuck", f"{player} never came to the stored state of {code}")

    def _check_order(self, before, at, view):
        if before and view["version"] < before[1]["version"]:
            self._lost(*before, f"was followed by version {view['version']}")

    def _check_view(self, player, at, view, text):
        self._figures["views"] += 1
        code, seat, deal = view["table"], view["seat"], view["deal"]
        if view["phase"] == "finished" and self._may_be_lost(at):
            self._ended_in_failover.add(code)
        table = self._evidence.tables.get(code)
        if table is None:
            return self._lost(at, view, "is of a table that is not stored")
        shown = set(_CARD.findall(text))
        if view["phase"] == "finished" and view["record"]:
            if view["record"] != table.record:
                return self._lost(at, view, "has another record than the stored one")
            shown = set()  # The record tells everything.
        if deal is None:
            return shown and self._breach("hidden", f"{player} saw {shown} before the deal")
        where = position(deal)
        match = self._moments.get(code, {}).get(where)
        if match is None or _face_up(match) != _seen_face_up(view):
            return self._lost(at, view, "shows play that is not in the record")
        if table.people[seat] != player or view["hand"] != list(match.deal.hands[seat]):
            # After a failover, a deal may have been shuffled again.
            if self._may_be_lost(at):
                return self._lost(at, view, "shows another hand")
            self._breach("hidden", f"{player} was shown a hand that is not theirs at {code}")
        elif secrets := _secrets_among(shown, deal["solo"], match.deal, seat):
            self._breach("hidden", f"{player} saw {secrets} at {code}, version {view['version']}")
        seen = self._first_seen[code]
        seen[where] = min(at, seen.get(where, at))
        return None

    def _may_be_lost(self, at):
        return any(began <= at <= ended for began, ended in self._evidence.failovers)

    def _lost(self, at, view, how):
        if self._may_be_lost(at):
            self._failed_over.add((view["table"], view["version"]))
        else:
            self._breach("lost", f"version {view['version']} of {view['table']} {how}")

    def _check_who_moved(self):
        """A person's move is stored only where they sent it, or where their time ran out."""
        evidence = self._evidence
        outage_ended = {turn: each.ended for each in evidence.outages for turn in each.turns}
        self._figures["clocks running into an outage"] = len(outage_ended)
        for code, moments in self._moments.items():
            table, steps = evidence.tables[code], list(moments.items())
            for index, (where, match) in enumerate(steps[:-1]):
                deal, seat = match.deal, match.deal.to_move
                if seat is None or not table.people[seat] or deal.legal_moves() == (PASS,):
                    continue
                move = steps[index + 1][1].deal.moves[-1]
                if (code, seat, where, move) in evidence.sent:
                    self._figures["moves sent by clients"] += 1
                elif seat in table.handed_over:
                    self._figures["moves made for someone who had gone"] += 1
                elif table.clock is None:
                    self._breach("doubled", f"nobody sent {move} at {where} of {code}")
                else:
                    self._figures["moves made for a late player"] += 1
                    back = outage_ended.get((code, match.number, len(deal.moves)))
                    seen = self._first_seen[code].get(steps[index + 1][0])
                    if back and seen and seen < back + table.clock:
                        had = f"{seen - back:.1f} s after an outage"
                        self._breach("time", f"seat {seat} of {code} ran out of time {had}")

    def _results(self):
        due = defaultdict(dict)  # by player, then code: the change of rating, or None
        for code, table in self._evidence.tables.items():
            if table.phase != "finished" or not table.record:
                continue
            if table.cancelled:
                self._figures["cancelled matches"] += 1
                continue
            self._figures["rated matches"] += table.rated
            if table.rated and not table.changes:
                self._breach("rating", f"{code} was never rated")
            for seat, player in enumerate(table.people):
                if seat not in table.never_came:
                    due[player][code] = table.changes[seat] if table.changes else None
        return due

    def _check_ratings(self):
        due = self._results()
        for player, stored in self._evidence.profiles.items():
            matches = self._allowing_for_failovers(due[player], self._evidence.counted[player])
            changes = [change for change in matches.values() if change is not None]
            expected = _FIRST_RATING + sum(changes) if changes else None, len(matches)
            if stored != expected:
                self._breach("rating", f"{player} has {stored}, not {expected}")
        for (player, code), times in self._told_rating.items():
            if times > 1 and code not in self._ended_in_failover:
                self._breach("rating", f"{player} was rated {times} times for {code}")

    def _allowing_for_failovers(self, due, counted):
        """A match that ended in a failover may be missing, or count by an end since lost."""
        doubtful = self._ended_in_failover
        allowed = {code: change for code, change in due.items() if code not in doubtful}
        allowed |= {code: change for code, change in counted.items() if code in doubtful}
        if differing := {code for code, _ in allowed.items() ^ due.items()}:
            self._figures["results miscounted by a failover"] += len(differing)
        return allowed


def _replay(stored):
    """Every moment of a match, in order, by position. Raises ValueError if it breaks a rule."""
    record, match, moments = parse_record(stored), None, {}
    for number, dealt in enumerate(record.deals):
        proof = stored["deals"][number]["proof"]
        deck = fair_shuffle(number, proof["seed"], tuple(proof["salts"])).deck
        if (deck, commitment_to(proof["seed"])) != (dealt.deck, proof["commitment"]):
            raise ValueError(f"deal {number} does not follow from its proof")
        if match:
            match = match.next_deal(dealt.deck)
        else:
            match = Match.start(record.players, record.rules, record.leader, dealt.deck)
        for move in (None, *dealt.moves):
            match = match.play(move) if move else match
            deal = match.deal
            on_the_table = len(deal.trick.plays) if deal.trick else 0
            moments[match.number, len(deal.tricks), on_the_table, bool(deal.result)] = match
    return moments


def _face_up(match):
    deal = match.deal
    tricks = deal.trick, deal.tricks[-1] if deal.tricks else None
    plays = [trick and [(play.seat, play.card) for play in trick.plays] for trick in tricks]
    return plays, list(match.score), list(deal.points), len(deal.talon)


def _seen_face_up(view):
    deal = view["deal"]
    tricks = deal["trick"], deal["last_trick"]
    plays = [trick and [(p["seat"], p["card"]) for p in trick["plays"]] for trick in tricks]
    return plays, view["score"], deal["points"], deal["talon"]


def _secrets_among(cards, solo, deal, seat):
    secrets = cards.difference(deal.hands[seat], deal.moves, *(burn.cards for burn in deal.burns))
    # Where each plays alone, the engine names nobody, and so no view may.
    public = deal.result or _RED_KING in deal.moves
    if solo is not None and not (solo == deal.solo and (public or solo == seat)):
        secrets.add("who has the red king")
    return secrets
