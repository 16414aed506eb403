// Whether a deal's proof agrees with what this device was promised, added and saw.
import type { Proof, Trick, View } from "../../net/protocol";
import { commitmentTo, fairShuffle } from "./shuffle";

export const FAULTS = ["seal", "salt", "cards", "withheld"] as const;
export type Fault = (typeof FAULTS)[number];
/**
 * `partial`: nothing is wrong, but this device had no hand in the shuffle or missed the play.
 * `elsewhere`: nothing is wrong, but the seat has a salt other than the one that this device offered.
 */
export type Verdict = "checked" | "partial" | "elsewhere" | "unchecked" | Fault;

/** All that this device knows of one deal at first hand. */
export interface Evidence {
  commitment?: string;
  salt?: string;
  /** Ours, from the time when seats could no longer change. */
  seat?: number;
  /** The server has said that the salt counts. */
  accepted?: boolean;
  /** Noted once we see the deal in play: the seats for which a salt could only be the server's own choice. */
  computers?: number[];
  sightings?: string[];
}

const HAND_SIZE = 4;
const SALT = /^([0-9a-f]{32})?$/;

// Sightings are text, so that they are short to store and simple to compare.
const led = (seat: number) => `${seat} led`;
const held = (trick: number, seat: number, card: string) => `${trick} ${seat} ${card}`;
const won = (trick: number, seat: number) => `${trick} ${seat} won`;
const played = (number: number, trick: Trick | null) =>
  trick?.plays.map(({ seat, card }) => held(number, seat, card)) ?? [];

/** What the view shows of the cards that each seat held as a trick began. */
export function sightingsIn({ deal, hand, seat }: View): string[] {
  if (!deal) return [];
  const { tricks, last_trick } = deal;
  const burnt = deal.burns.filter((burn) => burn.from_hand);
  return [
    led(deal.leader),
    ...hand.map((card) => held(tricks, seat, card)),
    ...played(tricks, deal.trick),
    ...(last_trick ? [...played(tricks - 1, last_trick), won(tricks - 1, last_trick.holder)] : []),
    ...burnt.flatMap((burn) => burn.cards.map((card) => held(tricks, burn.seat, card))),
  ];
}

export function check(
  number: number,
  proof: Proof | null,
  evidence: Evidence,
  view: Pick<View, "seat" | "players">,
): Verdict {
  const { commitment, salt, accepted, seat = view.seat, computers, sightings = [] } = evidence;
  const { players } = view;
  if (!proof) return commitment ? "withheld" : "unchecked";
  const { seed, salts } = proof;
  if (commitment && commitmentTo(seed) !== commitment) return "seal";

  const ours = salt !== undefined && salts[seat] === salt;
  const wellFormed = salts.length === players && salts.every((each) => SALT.test(each));
  if (!wellFormed || (accepted && !ours) || computers?.some((one) => salts[one])) return "salt";

  const { deck, firstLeader } = fairShuffle(number, seed, salts);
  const truths = follow(deck, number === 0 ? firstLeader : proof.leader, players, proof.tricks);
  if (!truths || !sightings.every((seen) => truths.has(seen))) return "cards";
  if (salt && salts[seat] && !ours) return "elsewhere";
  return ours && computers ? "checked" : "partial";
}

/** Every sighting that this deck allows, or null if it cannot have given these tricks. */
function follow(deck: string[], leader: number, players: number, tricks: Trick[]) {
  const truths = new Set([led(leader)]);
  const hands = Array.from({ length: players }, () => new Set<string>());
  const talon = [...deck];

  /** The shortest hands draw first, and among equals clockwise from `first`. */
  function draw(trick: number, first: number): void {
    for (let turn = 0; turn < HAND_SIZE * players; turn++) {
      const hand = hands[(first + turn) % players];
      const card = hand?.size === Math.floor(turn / players) && talon.shift();
      if (card) hand.add(card);
    }
    for (const [seat, hand] of hands.entries()) {
      for (const card of hand) truths.add(held(trick, seat, card));
    }
  }

  draw(0, leader);
  for (const [number, { plays, holder }] of tricks.entries()) {
    if (!plays.every(({ seat, card }) => hands[seat]?.delete(card))) return null;
    truths.add(won(number, holder));
    draw(number + 1, holder);
  }
  return truths;
}
