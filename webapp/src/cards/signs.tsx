// The four German suit signs, each drawn in a square of 100.
import type { JSX } from "preact";
import type { Suit } from "../net/protocol";

const HEART = "M50 92C30 72 7 56 7 33 7 8 42 3 50 29 58 3 93 8 93 33 93 56 70 72 50 92Z";
const LEAF = "M50 3C60 22 90 36 90 60 90 82 60 86 50 70 40 86 10 82 10 60 10 36 40 22 50 3Z";

export const SUIT_COLOURS: Record<Suit, string> = {
  h: "#c1272d",
  b: "#8f5c00",
  l: "#22703a",
  a: "#6e3715",
};

export const SIGNS: Record<Suit, () => JSX.Element> = {
  h: () => (
    <>
      <path d={HEART} fill="#dc3436" />
      <path d="M50 29C58 3 93 8 93 33 93 56 70 72 50 92Z" fill="#a81d25" stroke="none" />
      <path d={HEART} />
    </>
  ),
  b: () => (
    <>
      <circle cx="50" cy="89" r="7" fill="#c1272d" />
      <circle cx="50" cy="11" r="7" />
      <circle cx="50" cy="50" r="36" fill="#f4c131" />
      <path d="M14 50H86A36 36 0 0 1 14 50Z" fill="#c1272d" />
      <path d="M15 42Q50 50 85 42 87 50 85 57 50 66 15 57 13 50 15 42Z" fill="#2f8a47" />
      <path d="M50 73V86M29 33Q33 26 41 23" />
    </>
  ),
  l: () => (
    <>
      <path d={LEAF} fill="#77b944" />
      <path d="M50 3C60 22 90 36 90 60 90 82 60 86 50 70Z" fill="#267a3c" stroke="none" />
      <path d={LEAF} />
      <path d="M50 20V80Q50 91 42 97" />
      <path d="M50 64 25 54M50 64 75 54M50 47 35 38M50 47 65 38" stroke-width="2" />
    </>
  ),
  a: () => (
    <>
      <path d="M29 56C25 28 36 11 50 4 64 11 75 28 71 56Z" fill="#b5532a" />
      <path d="M39 46Q37 28 46 18" stroke="#eaa56b" />
      <path d="M50 82Q51 92 44 97" stroke-width="5" />
      <path d="M21 54Q50 46 79 54C79 74 66 85 50 85 34 85 21 74 21 54Z" fill="#4d9a3f" />
      <path d="M30 53 57 84M48 51 70 76M70 53 43 84M52 51 30 76" stroke-width="2" />
    </>
  ),
};
