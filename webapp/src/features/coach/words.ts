// A replay and the coach's verdicts, in words.
import { cardName } from "../../cards/Card";
import { RED_KING, rankOf } from "../../cards/notation";
import { language, t } from "../../i18n";
import type { Move, Reason, ReplayAnswer, Step, View } from "../../net/protocol";
import { narratePlay } from "../../table/narration";
import { describeBurn } from "../../table/prompt";
import { nameInText } from "../../table/seating";

const NOBODY = -1;

/** The view to take names from: "you" is whoever is looking, not the seat under review. */
export function asTold({ own_seat }: ReplayAnswer, { view }: Step): View {
  return { ...view, seat: own_seat ?? NOBODY };
}

export function moveName(move: Move): string {
  if (move === "pass") return t().coach.pass;
  return move === "burn" ? t().coach.burn : cardName(move);
}

function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Game points to two places, which is as fine as the coach can tell. */
export function decimal(value: number): string {
  return Math.abs(value).toLocaleString(language.value, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
  });
}

export function estimate(value: number): string {
  if (Math.abs(value) < 0.005) return decimal(0);
  return (value < 0 ? "−" : "+") + decimal(value);
}

/** Empty for a kind that only a later release knows. */
export function describeReason(reason: Reason | null): string {
  if (!reason) return "";
  const { kind, card, points } = reason;
  const name = card === RED_KING ? t().seat.solo : card ? t().cards.ranks[rankOf(card)] : "";
  return capitalised(t().coach.reasons[kind]?.(name, points) ?? "");
}

/** What the move that led to a step did. */
export function describeStep(replay: ReplayAnswer, index: number): string[] {
  const [was, step] = [replay.steps[index - 1]?.view.deal, replay.steps[index]];
  const deal = step?.view.deal;
  if (!was || !step || !deal) return [];
  const view = asTold(replay, step);
  const lines = narratePlay(view, was, deal, cardName);
  if (step.move === "pass" && step.by !== null) {
    const text = t().coach;
    lines.unshift(step.by === view.seat ? text.youLetGo : text.letsGo(nameInText(view, step.by)));
  }
  const burns = deal.burns.slice(was.burns.length);
  return [...lines, ...burns.map((burn) => describeBurn(view, burn))];
}
