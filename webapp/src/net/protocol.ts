// The socket's messages are generated from the server's. Here are the parts that the app names too.
import type * as wire from "./protocol.gen";

export type * from "./protocol.gen";

/** All that a signed-in socket can ask. */
export type Request = Exclude<wire.ClientMessage, wire.HelloRequest>;
export type Answer<Asked extends Pick<Request, "type">> = wire.Answers[Asked["type"]];

type LessTable<Asked> = Asked extends { table: string } ? Omit<Asked, "table"> : never;
/** A request about one table, less the table's code. */
export type TableRequest = LessTable<Request>;

export type Credentials = Omit<wire.HelloRequest, "type" | "protocol">;
export type NewTable = Omit<wire.CreateRequest, "type">;
export type Size = NewTable["players"];
export type Setup = Pick<wire.View, "players" | "rules" | "clock">;
export type Wish = Pick<wire.Queued, "players" | "any_size" | "people_only">;
/** One deal of a finished match as one seat played it. Both count from 0. */
export type DealOfSeat = Pick<wire.ReplayAnswer, "match" | "deal" | "seat">;

/** A past match keeps less about a seat than an open table does. */
export type Sitter = Pick<wire.PastSeat, "name" | "computer"> &
  Partial<Pick<wire.PastSeat | wire.Occupant, "person">> &
  Partial<Pick<wire.PastSeat, "guest">>;

/** Who sits where, and which seat is ours. */
export interface Seating {
  seat: number;
  seats: (Sitter | null)[];
  kept?: wire.KeptFor[];
  ladder?: wire.LadderMatch;
}

export type Rank = wire.CardCode extends `${infer First}${string}` ? First : never;
export type Suit = wire.CardCode extends `${Rank}${infer Last}` ? Last : never;
