import type { CardCode, Rank, Suit } from "../net/protocol";

export const rankOf = (card: CardCode) => card[0] as Rank;
export const suitOf = (card: CardCode) => card[1] as Suit;

export const RED_KING = "Kh";
