// The socket's messages, as docs/protocol.md describes them.

export type Rank = "7" | "8" | "9" | "T" | "U" | "O" | "K" | "A";
export type Suit = "h" | "b" | "l" | "a";
export type CardCode = `${Rank}${Suit}`;
export type Move = CardCode | "pass" | "burn";
export type Level = "easy" | "normal" | "hard";
export type Phase = "waiting" | "playing" | "finished";

export interface Rules {
  target: number;
  turn: "answered" | "final";
  burning: "ends" | "bonus" | "off";
}

export interface Setup {
  players: number;
  rules: Partial<Rules>;
  computers: Level[];
}

export interface Occupant {
  name: string;
  computer: Level | null;
  away: boolean;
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
  on_turn: boolean;
}

export interface View extends Seating {
  table: string;
  version: number;
  phase: Phase;
  hand: CardCode[];
  legal: Move[];
  score: number[];
  players: number;
  rules: Rules;
  clock: number | null;
  host: number;
  invitation: string | null;
  deal: Deal | null;
  time_left: number | null;
  ending: "played" | "deserted" | null;
  winners: number[];
}

export interface Refusal {
  reason: string;
  table?: string;
  expired?: boolean;
}

export interface Credentials {
  init_data: string;
  guest?: string;
}

export type ClientMessage =
  | ({ type: "hello"; protocol: 1 } & Credentials)
  | ({ type: "create" } & Setup)
  | { type: "join" | "unwatch" | "leave"; table: string }
  | { type: "move"; table: string; version: number; move: Move }
  | { type: "list" | "ping" };

export type ServerMessage =
  | { type: "welcome"; tables: string[]; name: string }
  | ({ type: "table" } & View)
  | { type: "tables"; tables: TableSummary[] }
  | { type: "presence"; table: string; away: boolean[] }
  | { type: "left"; table: string }
  | ({ type: "error" } & Refusal)
  | { type: "pong" };
