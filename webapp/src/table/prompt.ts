// The table in words: what has just happened, and what happens next.
import { t } from "../i18n";
import type { Burn, Deal, Trick, View } from "../net/protocol";
import type { Frame } from "./presenter";
import { nameInText, scoreLines } from "./seating";

/** Null for a match. These tables last one deal, whatever it brings. */
export function singleDealName({ kind }: View): string | null {
  if (kind === "daily") return t().daily.title;
  return kind === "practice" ? t().coach.practising : null;
}

export function describeBurn(view: View, { seat }: Burn): string {
  return seat === view.seat ? t().table.youBurn : t().table.burns(nameInText(view, seat));
}

export function describeTaking(view: View, { holder, points }: Trick): string {
  const text = t().table;
  return holder === view.seat ? text.youTake(points) : text.takes(nameInText(view, holder), points);
}

export function describeMoment({ view, burn, king }: Frame): string | null {
  const text = t().table;
  if (burn) return describeBurn(view, burn);
  const solo = view.deal?.solo ?? null;
  if (!king || solo === null) return null;
  if (king === "held") return text.youHoldKing;
  return solo === view.seat ? text.youShowKing : text.showsKing(nameInText(view, solo));
}

export function describeTrick(view: View, deal: Deal): string {
  const text = t().table;
  const burn = deal.burns[deal.burns.length - 1];
  if (burn && deal.result?.reason.endsWith("burn")) return describeBurn(view, burn);
  if (deal.trick) {
    const { holder } = deal.trick;
    if (holder === view.seat) return text.youHold;
    return deal.side.includes(holder) ? text.partnerHolds : text.holds(nameInText(view, holder));
  }
  return deal.last_trick ? describeTaking(view, deal.last_trick) : text.dealNumber(deal.number + 1);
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

export function describeDealResult(view: View): string {
  return view.deal?.result?.winners.includes(view.seat) ? t().result.dealWon : t().result.dealLost;
}

export function describeMatchResult(view: View): string {
  const text = t().result;
  if (view.ending === "deserted") return text.closed;
  if (!view.credited.includes(view.seat)) return text.matchLost;
  const winningLines = scoreLines(view).filter(({ seat }) => view.credited.includes(seat));
  return winningLines.length > 1 ? text.matchShared : text.matchWon;
}
