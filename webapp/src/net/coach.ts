// The socket's messages about replays, reviews and hints, as docs/replays.md describes them.
// A refusal is an ordinary `error` with no `table`: `no_such_table` for a match that is unknown,
// unfinished or someone else's, `not_allowed`, `rate_limited`, `too_many_tables` or `unavailable`.
import type { CardCode, Move, View } from "./protocol";

/**
 * A finished match: the code of a table at which one sat, or the token of a shared link, which is
 * what follows `replay-` in a start parameter. Every answer repeats it as it was sent.
 */
export type MatchId = string;

/** One deal of a match as one seat played it. Both count from 0. */
export interface DealOfSeat {
  match: MatchId;
  deal: number;
  seat: number;
}

/** The position after `index` moves. Its `view` is exactly what the seat knew then. */
export interface Step {
  /** The move that led here, and who made it. Both are null at the first step. */
  move: Move | null;
  by: number | null;
  /** `legal` is filled on the seat's turn, and `ending` only at the last step of the last deal. */
  view: View;
  hands: CardCode[][];
}

export interface ReplayAnswer extends DealOfSeat {
  /** The asker's own seat, or null for someone who came by a link and did not play. */
  own_seat: number | null;
  ended_at: number;
  /** The score after each deal of the match, so its length is the number of deals. */
  scores: number[][];
  /** False while others are still to play these cards: no link and no download. */
  shareable: boolean;
  /** One more than the deal's moves. A resigned or deserted match ends with no `deal.result`. */
  steps: Step[];
}

/** `SENTENCES` in engine/sedma_engine/review/reasons.py says what each kind means. */
export type ReasonKind =
  | "burn"
  | "complete_four"
  | "avoid_four"
  | "take_points"
  | "turn_round"
  | "take_trick"
  | "take_by_rank"
  | "partner_holds"
  | "feed_partner"
  | "keep_points"
  | "keep_wild"
  | "last_trick"
  | "keep_pair"
  | "safe_lead"
  | "guarded_lead"
  | "unguarded_lead"
  | "fewer_takers"
  | "counted"
  | "odds";

export interface Reason {
  kind: ReasonKind;
  /** The card of the worse move and the points in the trick, where the sentence names them. */
  card: CardCode | null;
  points: number;
}

/** A move that had an alternative. Values are the seat's expected margin of game points. */
export interface Decision {
  /** Made in `steps[move]`, and leading to `steps[move + 1]`. */
  move: number;
  played: Move;
  best: Move;
  /** With `best`, and with `played`. */
  expected: number;
  after: number;
  loss: number;
  noise: number;
  /** The loss is beyond the noise. Nothing else may be called a mistake. */
  mistake: boolean;
  reason: Reason | null;
}

export interface Review {
  decisions: Decision[];
  /** The `move` of up to three mistakes, the costliest first. */
  costliest: number[];
  /** The margin that the deal really brought, where the graph ends. Null if it was cut short. */
  outcome: number | null;
}

/** Sent at once, then as the work goes on. Asking again is free, so do it after a reconnect. */
export interface ReviewAnswer extends DealOfSeat {
  /** Decisions judged, of `total`. It stays 0 while the review waits its turn. */
  done: number;
  total: number;
  /** Null until all are judged. */
  review: Review | null;
}

export interface ReplayLink {
  match: MatchId;
  /** `replay-TOKEN`. */
  parameter: string;
  /** Null on a server with no bot: use the page's own address with `?table=` and `parameter`. */
  link: string | null;
}

export interface Download {
  match: MatchId;
  /** On this origin. It needs no sign-in, and works for five minutes. */
  path: string;
  file_name: string;
}

export interface Hint {
  table: string;
  /** Show it only while the table is at this version. */
  version: number;
  move: Move;
  reason: Reason | null;
}

export type CoachRequest =
  /** By default the first deal, from one's own seat or that of whoever shared the link. */
  | { type: "replay"; match: MatchId; deal?: number; seat?: number }
  | ({ type: "review" } & DealOfSeat)
  | { type: "replay_link" | "download"; match: MatchId }
  /** Opens a `practice` table at `steps[move]`, any step with a seat to move. It resigns
   * the player's earlier practice table, if that is still open. */
  | ({ type: "try_again"; move: number } & DealOfSeat)
  /** On one's turn, if the table is not `daily` and no other seat has `person` or `resigned`. */
  | { type: "hint"; table: string; version: number };

export type CoachMessage =
  | ({ type: "replay" } & ReplayAnswer)
  | ({ type: "review" } & ReviewAnswer)
  | ({ type: "replay_link" } & ReplayLink)
  | ({ type: "download" } & Download)
  /** The new table, whose views follow as after a `join`. */
  | { type: "try_again"; table: string }
  | ({ type: "hint" } & Hint);
