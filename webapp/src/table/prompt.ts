// The table in words: what has just happened, and what happens next.
import { t } from "../i18n";
import type { Burn, Deal, Trick, View } from "../net/protocol";
import { isolated } from "../ui/text/isolated";
import type { Frame } from "./presenter";
import { NO_SEAT, nameInText, namesInText } from "./seating";

/** Null for a match. These tables last one deal, whatever it brings. */
export function singleDealName({ kind }: View): string | null {
  if (kind === "daily") return t().daily.title;
  return kind === "practice" ? t().coach.practising : null;
}

/** The rules in which this table differs from the usual ones, in a few words. Often empty. */
export function describeHouseRules({ players, rules }: View): string {
  const { unusual, houseRules } = t().table;
  const { turn, burning, three } = rules;
  const differences = [
    players === 3 && three === "alone" && unusual.alone,
    turn !== "answered" && unusual[turn],
    burning !== "ends" && unusual[burning],
  ].filter(Boolean);
  return differences.length ? houseRules(differences.join(", ")) : "";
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
  if (view.seat === NO_SEAT) return text.kingIsOut(nameInText(view, solo));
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
  if (!deal.deciding) return deal.trick ? text.yourTurn : text.yourLead;
  if (view.legal.length === 1) return text.cannotTurn;
  return deal.trick?.holder === view.seat ? text.turnOrCollect : text.turnOrLetGo;
}

/** A pass gives the trick to its holder, who under `always` may be the leader. */
export function describePass(view: View, { trick, side }: Deal): string {
  const text = t().table;
  if (trick?.holder === view.seat) return text.collect;
  return trick && side.includes(trick.holder) ? text.leaveToPartner : text.letGo;
}

export function isCancelled({ end_reason }: View): boolean {
  return end_reason === "no_show" || end_reason === "left_early";
}

/** Who caused a match to be cancelled, and that it counts for nobody. */
export function describeCancelling(view: View): string {
  const text = t().result;
  const by = view.ended_by ?? [];
  const [own, theirs] =
    view.end_reason === "no_show"
      ? [text.youNoShow, text.noShow]
      : [text.youLeftEarly, text.leftEarly];
  return `${by.includes(view.seat) ? own : theirs(namesInText(view, by))} ${text.uncounted}`;
}

/** A sentence for each person for whom a seat was kept in vain. */
export function describeNotComing({ not_coming = [] }: View): string[] {
  const { challenge, people } = t();
  return not_coming.map(({ name, why }) =>
    challenge.notComing[why](isolated(name || people.unnamed)),
  );
}
