// The two lines above the hand: what has just happened, and what happens next.
import { t } from "../i18n";
import type { Burn, Deal, View } from "../net/protocol";
import { nameInText } from "./seating";

export function describeTrick(view: View, deal: Deal, burn: Burn | null): string {
  const text = t().table;
  if (burn) {
    return burn.seat === view.seat ? text.youBurn : text.burns(nameInText(view, burn.seat));
  }
  const trick = deal.trick ?? deal.last_trick;
  if (!trick) return text.dealNumber(deal.number + 1);
  const mine = trick.holder === view.seat;
  const holder = nameInText(view, trick.holder);
  if (deal.trick) return mine ? text.youHold : text.holds(holder);
  return mine ? text.youTake(trick.points) : text.takes(holder, trick.points);
}

export function describeTurn(view: View, deal: Deal): string {
  const text = t().table;
  if (deal.to_move === null) return "";
  if (deal.to_move !== view.seat) {
    const name = nameInText(view, deal.to_move);
    return deal.deciding ? text.decides(name) : text.waitingFor(name);
  }
  if (deal.deciding) return view.legal.length > 1 ? text.turnOrLetGo : text.cannotTurn;
  return deal.trick ? text.yourTurn : text.yourLead;
}
