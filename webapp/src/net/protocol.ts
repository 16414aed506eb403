// The socket's messages, as docs/protocol.md describes them.
import type { CoachMessage, CoachRequest } from "./coach";
import type { DailyMessage, DailyRequest } from "./daily";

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
