// What lies on the table for a frame, with the player's unanswered move already made.
import { rankOf } from "../cards/notation";
import type { CardCode, Deal, Move, Trick, View } from "../net/protocol";
import type { Frame } from "./presenter";

export interface Scene {
  view: View;
  deal: Deal;
  /** The cards on the felt. */
  plays: Trick["plays"];
  /** The trick that they make: none when they are burnt. */
  trick: Trick | null;
  /** The trick is over, and lies there to be read. */
  taken: boolean;
  burnt: CardCode[];
}

/** `swept` tells that a finished trick has lain long enough. */
export function sceneOf(frame: Frame, sent: Move | null, swept: boolean): Scene | null {
  const view = sent ? foresee(frame.view, sent) : frame.view;
  const { deal } = view;
  if (!deal) return null;
  const reason = deal.result?.reason;
  const ended = reason === "hand_burn" || reason === "trick_burn";
  const burn = ended ? deal.burns[deal.burns.length - 1] : frame.burn;
  const burnt = burn?.cards ?? [];
  if (ended && burn) {
    const shown = burnt.map((card) => ({ seat: burn.seat, card }));
    const plays = burn.from_hand || !deal.trick ? shown : deal.trick.plays;
    return { view, deal, plays, trick: null, taken: false, burnt };
  }
  const lingers = deal.result || (frame.moment !== "quiet" && !swept);
  const trick = deal.trick ?? (lingers ? deal.last_trick : null);
  return { view, deal, plays: trick?.plays ?? [], trick, taken: !!trick && !deal.trick, burnt };
}

/** Only as much as is certain. Whose turn comes next is the server's to say. */
function foresee(view: View, move: Move): View {
  const { deal, seat } = view;
  if (!deal) return view;
  const waiting = { ...deal, to_move: null, deciding: false };
  const card = view.hand.find((held) => held === move);
  if (!card) return { ...view, legal: [], deal: waiting };
  const trick = {
    plays: [...(deal.trick?.plays ?? []), { seat, card }],
    holder: !deal.trick || deal.takers.includes(card) ? seat : deal.trick.holder,
    points: (deal.trick?.points ?? 0) + ("TA".includes(rankOf(card)) ? 10 : 0),
  };
  return { ...view, legal: [], deal: { ...waiting, trick } };
}
