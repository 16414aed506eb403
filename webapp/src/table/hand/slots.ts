import type { CardCode } from "../../net/protocol";

export type Slots = (CardCode | null)[];

export const EMPTY_SLOTS: Slots = [null, null, null, null];

/** Held cards stay where they are and drawn ones fill the gaps, so none moves under a finger. */
export function fillSlots(slots: Slots, hand: CardCode[]): Slots {
  const drawn = hand.filter((card) => !slots.includes(card));
  return slots.map((card) => (card && hand.includes(card) ? card : (drawn.shift() ?? null)));
}
