// Which rules a frame gives occasion to explain.
import { rankOf } from "../../cards/notation";
import type { Catalogue } from "../../i18n/en";
import type { Deal, View } from "../../net/protocol";
import type { Frame } from "../../table/presenter";
import { hasRedKing } from "../../table/seating";

export type Hint = keyof Catalogue["hints"];

/** These explain what passes by itself, so they outlast their frame and ask for no move. */
export const LINGERING: readonly Hint[] = [
  "forcedPass",
  "kingOwn",
  "kingShown",
  "handBurn",
  "burnEnds",
  "burnBonus",
];

/** The rarest first, since the common ones will soon have another occasion. */
export function occasions({ view, burn }: Frame): Hint[] {
  const { deal } = view;
  if (!deal || view.phase !== "playing") return [];
  const inTrick = view.rules.burning === "bonus" ? "burnBonus" : "burnEnds";
  if (burn) return [burn.from_hand ? "handBurn" : inTrick];
  if (deal.result) return [];
  const king: Hint[] =
    deal.solo === null ? [] : [deal.solo === view.seat ? "kingOwn" : "kingShown"];
  if (view.legal.length === 0) return king;
  return [
    ...when(view.legal.includes("burn"), "handBurn"),
    ...when(view.rules.burning !== "off" && holdsTheFourth(view, deal), inTrick),
    ...(deal.deciding ? [decision(view, deal), ...king] : [...king, ...ordinaryTurn(view, deal)]),
  ];
}

function decision(view: View, { trick }: Deal): Hint {
  if (view.legal.length === 1) return "forcedPass";
  if (trick?.holder === view.seat) return "turnAlways";
  return view.rules.turn === "final" ? "turnFinal" : "turnAnswered";
}

function ordinaryTurn(view: View, { trick, takers, side, solo, talon }: Deal): Hint[] {
  const [first] = trick?.plays ?? [];
  // Nobody is urged to take a trick that their own side holds.
  const theirs = trick !== null && !side.includes(trick.holder);
  const ranks = theirs ? takers.map(rankOf) : [];
  return [
    ...when(!trick, "lead"),
    ...when(first !== undefined && ranks.includes(rankOf(first.card)), "take"),
    ...when(ranks.includes("7"), "seven"),
    ...when(view.players === 4, "partner"),
    ...when(hasRedKing(view) && solo === null, "kingHidden"),
    ...when(view.players === 3 && !hasRedKing(view), "alone"),
    ...when(theirs && takers.length === 0, "discard"),
    ...when(Boolean(trick?.points), "points"),
    ...when(talon === 0, "lastTrick"),
  ];
}

function holdsTheFourth(view: View, deal: Deal): boolean {
  const run = deal.trick?.plays.slice(-3) ?? [];
  const completes = (rank: string) => run.every(({ card }) => rankOf(card) === rank);
  return (
    run.length === 3 && view.hand.some((own) => view.legal.includes(own) && completes(rankOf(own)))
  );
}

function when(occasion: boolean, hint: Hint): Hint[] {
  return occasion ? [hint] : [];
}
