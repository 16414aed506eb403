// What a player who cannot see the table needs to hear, from one frame to the next.
import { t } from "../i18n";
import type { CardCode, Deal, Trick, View } from "../net/protocol";
import type { Frame } from "./presenter";
import { describeMoment, describeTaking, describeTrick, describeTurn } from "./prompt";
import {
  describeAwards,
  describeDealResult,
  describeMatchResult,
  describeWinners,
} from "./result/story";
import { nameInText, scoreLines } from "./seating";

type Namer = (card: CardCode) => string;

export function narrate(before: View | null, frame: Frame, name: Namer): string[] {
  const { view } = frame;
  const { deal } = view;
  if (!deal || (before?.version === view.version && before.phase === view.phase)) return [];
  const text = t().table;
  const was = before?.deal?.number === deal.number ? before.deal : null;
  const lines = was ? narratePlay(view, was, deal, name) : [text.dealNumber(deal.number + 1)];
  if (!was && deal.trick) lines.push(...narrateCards(view, deal.trick, 0, name));

  const drawn = view.hand.filter((card) => !was || !before?.hand.includes(card));
  if (drawn.length) lines.push((was ? text.youDraw : text.youAreDealt)(drawn.map(name).join("; ")));
  lines.push(describeMoment(frame) ?? "");
  if (deal.result && !was?.result) {
    const score = scoreLines(view).map((line) => `${line.name} ${view.score[line.seat]}`);
    const reason = describeAwards(view);
    lines.push(`${describeDealResult(view)}. ${reason} ${text.score}: ${score.join(", ")}`);
  }
  if (view.phase === "finished") {
    if (before?.phase !== "finished") lines.push(describeMatchResult(view), describeWinners(view));
  } else if (deal.to_move === view.seat) {
    if (deal.trick) lines.push(`${describeTrick(view, deal)}: ${t().points(deal.trick.points)}`);
    lines.push(describeTurn(view, deal));
  }
  return lines.filter(Boolean);
}

/** The cards that were played between two moments of a deal, and the trick that they ended. */
export function narratePlay(view: View, was: Deal, deal: Deal, name: Namer): string[] {
  let told = was.trick?.plays.length ?? 0;
  const lines: string[] = [];
  if (deal.last_trick && deal.tricks > was.tricks) {
    const from = deal.tricks === was.tricks + 1 ? told : 0;
    lines.push(...narrateCards(view, deal.last_trick, from, name));
    lines.push(describeTaking(view, deal.last_trick));
    told = 0;
  }
  return deal.trick ? [...lines, ...narrateCards(view, deal.trick, told, name)] : lines;
}

function narrateCards(view: View, { plays }: Trick, from: number, name: Namer): string[] {
  const text = t().table;
  const tell = ({ seat, card }: Trick["plays"][number], index: number) => {
    if (seat === view.seat) return (index ? text.youPlay : text.youLead)(name(card));
    return (index ? text.plays : text.leads)(nameInText(view, seat), name(card));
  };
  return plays.map(tell).slice(from);
}
