import "./Card.css";
import type { Suit } from "../net/protocol";
import { signSymbol } from "./art/signs";

/** Inks for an index, each dark enough to read on the paper. */
export const SUIT_COLOURS: Record<Suit, string> = {
  h: "#b81d24",
  b: "#1f4f93",
  l: "#1c6633",
  a: "#5f3012",
};

/** A suit's sign as decoration, the size of a letter. */
export function Sign({ suit }: { suit: Suit }) {
  return (
    <svg class="card-sign" viewBox="0 0 100 100" aria-hidden="true">
      <use href={signSymbol(suit)} />
    </svg>
  );
}
