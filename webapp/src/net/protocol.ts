// The socket's messages, as docs/protocol.md describes them.

export type Rank = "7" | "8" | "9" | "T" | "U" | "O" | "K" | "A";
export type Suit = "h" | "b" | "l" | "a";
export type CardCode = `${Rank}${Suit}`;
export type Move = CardCode | "pass" | "burn";
export type Level = "easy" | "normal" | "hard";
export type Phase = "waiting" | "playing" | "finished";
export type Kind = "friends" | "quick" | "daily" | "practice";
export type Ending = "played" | "resigned" | "deserted";
export type Reaction = "hello" | "well_played" | "oops" | "wow" | "thanks";

export interface Rules {
  target: number;
  turn: "answered" | "final";
  burning: "ends" | "bonus" | "off";
}

export interface Setup {
  players: number;
  rules: Rules;
  clock: number | null;
}

/** With both `person` and `computer`, the computer stands in for that person. */
export interface Occupant {
  name: string;
  computer: Level | null;
  person?: boolean;
  away?: boolean;
  resigned?: boolean;
}

export interface Trick {
  plays: { seat: number; card: CardCode }[];
  holder: number;
  points: number;
}

export interface Burn {
  seat: number;
  cards: CardCode[];
  from_hand: boolean;
}

export interface Result {
  reason: "more_points" | "all_points" | "every_trick" | "hand_burn" | "trick_burn";
  winners: number[];
  game_points: number[];
}

export interface Deal {
  number: number;
  leader: number;
  to_move: number | null;
  deciding: boolean;
  talon: number;
  hand_sizes: number[];
  points: number[];
  trick: Trick | null;
  takers: CardCode[];
  tricks: number;
  last_trick: Trick | null;
  solo: number | null;
  side: number[];
  burns: Burn[];
  result: Result | null;
}

/** Who sits where, and which seat is ours. */
export interface Seating {
  seat: number;
  seats: (Occupant | null)[];
}

export interface TableSummary extends Seating {
  table: string;
  phase: Phase;
  score: number[];
  kind: Kind;
  on_turn: boolean;
  expected: boolean;
}

/** What may change at a table while its version stays. */
export interface Presence {
  table: string;
  seats: (Occupant | null)[];
  time_left: number | null;
  replace_in: number | null;
}

export interface View extends Seating, Setup, Presence {
  version: number;
  phase: Phase;
  hand: CardCode[];
  legal: Move[];
  score: number[];
  kind: Kind;
  rated: boolean;
  host: number | null;
  invitation: string | null;
  deal: Deal | null;
  ending: Ending | null;
  winners: number[];
  credited: number[];
  rematch: string | null;
  /** To the seed of the next deal. */
  commitment?: string;
  /** The table is full, and its first deal waits a moment for salts. */
  shuffling?: boolean;
  /** Of the deal that has just ended. */
  proof?: Proof;
}

export interface Proof {
  seed: string;
  /** By seat, and empty for one that added none. */
  salts: string[];
  leader: number;
  tricks: Trick[];
}

export interface Wish {
  players: number;
  people_only: boolean;
}

export interface Queued extends Wish {
  waited: number;
  computers_in: number | null;
}

export interface PastMatch extends Seating {
  table: string;
  ended_at: number;
  kind: Kind;
  score: number[];
  won: boolean;
  ending: Ending;
  rating_change: number | null;
}

export interface Profile {
  name: string;
  rating: number | null;
  rank: number | null;
  listed: boolean;
  played: number;
  won: number;
  history: PastMatch[];
}

export interface Standing {
  rank: number;
  name: string;
  rating: number;
  you: boolean;
}

export type LessonStep = "take" | "lead" | "let_go" | "seven" | "pair" | "turn" | "last_trick";

export interface LessonAnswer {
  moves: Move[];
  declined: Move | null;
  step: LessonStep | null;
  steps: number;
  wanted: Move[];
  views: View[];
}

export interface Refusal {
  reason: string;
  table?: string;
  expired?: boolean;
}

export interface Credentials {
  language?: string;
  init_data: string;
  guest?: string;
  salts?: boolean;
}

export interface NewTable {
  players: number;
  rules: Partial<Rules>;
  clock?: number | null;
  computers?: Level[];
}

/** A request about one table, less the table's code. */
export type TableRequest =
  | { type: "join" | "unwatch" | "leave" | "resign" | "rematch" | "share" }
  | { type: "move"; version: number; move: Move }
  | { type: "salt"; commitment: string; salt: string }
  | { type: "proof"; deal: number }
  | { type: "replace" | "free"; seat: number }
  | { type: "react"; reaction: Reaction }
  | ({ type: "configure" } & Setup)
  | { type: "swap"; seats: [number, number] }
  | { type: "fill"; level: Level; seat?: number };

export type ClientMessage =
  | CoachRequest
  | DailyRequest
  | ({ type: "hello"; protocol: 1 } & Credentials)
  | ({ type: "create" } & NewTable)
  | (TableRequest & { table: string })
  | ({ type: "queue" } & Wish)
  | { type: "lesson"; moves: Move[] }
  | { type: "profile"; listed?: boolean }
  | { type: "list" | "ping" | "unqueue" | "leaderboard" | "forget" };

export type ServerMessage =
  | CoachMessage
  | DailyMessage
  | { type: "welcome"; tables: string[]; name: string }
  | ({ type: "table" } & View)
  | { type: "tables"; tables: TableSummary[]; queue: Queued | null }
  | ({ type: "presence" } & Presence)
  | { type: "salted"; table: string; commitment: string; accepted: boolean }
  | { type: "proof"; table: string; deal: number; proof: Proof | null }
  | { type: "left"; table: string }
  | { type: "reaction"; table: string; seat: number; reaction: Reaction }
  | { type: "share"; table: string; prepared: string | null }
  | ({ type: "queued" } & Queued)
  | { type: "unqueued" }
  | { type: "matched"; table: string }
  | { type: "rated"; table: string; rating: number; change: number }
  | ({ type: "profile" } & Profile)
  | { type: "leaderboard"; top: Standing[] }
  | ({ type: "lesson" } & LessonAnswer)
  | { type: "forgotten" }
  | ({ type: "error" } & Refusal)
  | { type: "pong" };

// The socket's messages about replays, reviews and hints, as docs/replays.md describes them.
// A refusal is an ordinary `error` with no `table`: `no_such_table` for a match that is unknown,
// unfinished or someone else's, `not_allowed`, `rate_limited`, `too_many_tables` or `unavailable`.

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

// The daily deal's messages, as docs/daily.md describes them.

export interface DailyScore {
  /** Own game points less the opponent's. */
  margin: number;
  points: number;
}

export interface Attempt {
  state: "new" | "playing" | "played" | "forfeited" | "spent" | "late";
  table: string | null;
  score: DailyScore | null;
  /** What `hard` made of the same cards. It may come a moment after `score`. */
  par: DailyScore | null;
}

export interface Day {
  /** As in 2026-12-25. */
  day: string;
  deals: Attempt[];
  score: DailyScore | null;
  par: DailyScore | null;
  streak: number;
  ends_in: number;
  link: string | null;
}

export interface Board {
  players: number;
  rows: { rank: number; name: string; score: DailyScore; you: boolean }[];
}

export interface Boards {
  overall: Board;
  groups: (Board & { title: string })[];
}

export type DailyRequest =
  | { type: "daily" | "daily_play" | "daily_share" }
  | { type: "daily_standings"; group?: string | undefined };

export type DailyMessage =
  | ({ type: "daily" } & Day)
  | ({ type: "daily_standings" } & Boards)
  | { type: "daily_table"; table: string }
  | { type: "daily_share"; prepared: string | null };
