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
