// How a deal and a match ended, in words. Every number and cause comes from the server.
import { t } from "../../i18n";
import type { Occupant, Tally, View } from "../../net/protocol";
import { isCancelled } from "../prompt";
import { NO_SEAT, nameInText, scoreLines } from "../seating";

export interface DealStory {
  /** Who played with whom where that changes from deal to deal, or why points did not decide. */
  setting: string;
  sides: { names: string; parts: string; points: string; won: boolean }[];
  awards: { gain: string; names: string; cause: string }[];
}

export interface Standing {
  seat: number;
  name: string;
  gain: string;
  total: number;
  /** It has won the match. */
  won: boolean;
}

export function describeDealResult(view: View): string {
  const text = t().result;
  const winners = view.deal?.result?.winners ?? [];
  if (winners.length === 0) return text.dealNobody;
  if (view.seat === NO_SEAT) return text.dealWonBy(together(view, winners), winners.length);
  if (!winners.includes(view.seat)) return text.dealLost;
  const shared = view.deal?.tally?.awards.some(({ cause }) => cause === "level_points");
  return shared ? text.dealShared : text.dealWon;
}

export function tellDeal(view: View): DealStory {
  const { result, tally, points = [] } = view.deal ?? {};
  if (!result || !tally) return { setting: "", sides: [], awards: [] };
  const sides = byPoints(tally).map((side) => {
    // Of three, the felt has shown each seat's points by themselves.
    const parts = view.players === 3 && side.seats.length > 1 ? ownFirst(view, side.seats) : [];
    return {
      names: together(view, side.seats),
      parts: parts.map((seat) => points[seat]).join(" + "),
      points: t().points(side.points),
      won: side.seats.some((seat) => result.winners.includes(seat)),
    };
  });
  return { setting: describeSetting(view, tally), sides, awards: tellAwards(view, tally) };
}

/** Each game point with its cause, as sentences. */
export function describeAwards(view: View, tally = view.deal?.tally): string {
  if (!tally) return "";
  const awards = tellAwards(view, tally);
  if (awards.length === 0) return t().result.noAwards;
  return awards.map(({ gain, names, cause }) => `${names}: ${gain} ${cause}.`).join(" ");
}

/** A line of the score sheet. Its points come in the order of the columns above them. */
export function describeTally(view: View, tally: Tally): string {
  const sides = scoreLines(view).flatMap(({ seat }) =>
    tally.sides.filter(({ seats }) => seats.includes(seat)),
  );
  const points = [...new Set(sides)].map((side) => side.points);
  const onPoints = points.length > 0 ? ` ${t().result.onPoints(points.join("\u00a0:\u00a0"))}` : "";
  return describeAwards(view, tally) + onPoints;
}

function tellAwards(view: View, { awards }: Tally): DealStory["awards"] {
  return awards.map(({ seats, cause, game_points }) => ({
    gain: gainOf(game_points),
    names: together(view, seats),
    cause: t().result.causes[cause],
  }));
}

function describeSetting(view: View, { sides }: Tally): string {
  const text = t().result;
  if (sides.length === 0) return text.burnt;
  if (view.deal?.result?.reason === "tie") return `${text.eachAlone} ${text.allLevel}`;
  if (view.players !== 3) return "";
  const solo = view.deal?.solo ?? null;
  const pair = sides.find(({ seats }) => seats.length > 1);
  if (solo === null || !pair) return text.eachAlone;
  const alone = solo === view.seat ? text.youWereSolo : text.wasSolo(nameInText(view, solo));
  const allies = pair.seats.includes(view.seat) ? text.youWereAllies : text.wereAllies;
  return `${alone} ${allies(together(view, pair.seats))}`;
}

/** How far the match has to go. */
export function describeGoal(view: View): string {
  const text = t().result;
  const { target, deals } = view.rules;
  if (view.phase === "finished") return text.wasLast;
  return deals ? text.dealsLeft(deals - (view.deal?.number ?? 0) - 1) : text.goal(target);
}

/** The lines of the score, with what the deal on the table has brought each. */
export function standingsOf(view: View): Standing[] {
  return scoreLines(view).map(({ seat, name }) => ({
    seat,
    name,
    gain: gainOf(view.deal?.tally?.game_points[seat] ?? 0),
    total: view.score[seat] ?? 0,
    won: view.credited.some((winner) =>
      view.players === 4 ? winner % 2 === seat % 2 : winner === seat,
    ),
  }));
}

export function gainOf(gamePoints: number): string {
  return gamePoints ? `+${gamePoints}` : "";
}

export function describeMatchResult(view: View): string {
  const text = t().result;
  if (isCancelled(view)) return text.cancelled;
  if (view.ending === "deserted") return text.closed;
  if (view.seat === NO_SEAT || isExcused(view)) return text.over;
  if (!view.credited.includes(view.seat)) return text.matchLost;
  return isShared(view) ? text.matchShared : text.matchWon;
}

/** Who won the match. Empty where there is no result. */
export function describeWinners(view: View): string {
  const text = t().result;
  const { credited } = view;
  if (view.ending === "deserted") return "";
  if (credited.length === 0) return text.noWinner;
  const names = together(view, credited);
  if (isShared(view)) return text.sharedBy(names);
  return (credited.includes(view.seat) ? text.wonByUs : text.wonBy)(names, credited.length);
}

/** Why the match ended as it did. */
export function explainMatch(view: View): string {
  const text = t().result;
  if (view.ending === "deserted") return isCancelled(view) ? "" : text.deserted;
  const played = view.ending === "played" ? explainScore(view) : [];
  return [...played, ...explainLeavers(view)].join(" ");
}

function explainScore(view: View): string[] {
  const text = t().result;
  const { rules, winners, seat } = view;
  const lines = [rules.deals ? text.playedDeals(rules.deals) : text.playedTo(rules.target)];
  const overtaken = view.score.some(
    (total, other) => total >= rules.target && !winners.includes(other),
  );
  if (!rules.deals && overtaken) lines.push(text.higherWins);
  const last = view.deal?.result?.winners ?? [];
  if (last.length > 0 && last.includes(seat) !== winners.includes(seat)) {
    lines.push(last.includes(seat) ? text.lastWon : text.lastLost);
  }
  return lines;
}

function explainLeavers(view: View): string[] {
  const text = t().result;
  const own = view.seats[view.seat];
  const resigned = othersWho(view, (one) => one.resigned);
  const absent = othersWho(view, (one) => one.person && one.computer && !one.resigned);
  const lines: string[] = [];
  if (own?.resigned) lines.push(text.youResigned);
  else if (own?.computer) lines.push(isExcused(view) ? text.excused : text.forfeited);
  if (resigned.length > 0) lines.push(text.resigned(together(view, resigned), resigned.length));
  if (absent.length > 0) lines.push(text.absent(together(view, absent)));
  const passedOver = (seat: number) => seat !== view.seat && !view.credited.includes(seat);
  if (view.winners.some(passedOver)) lines.push(text.mustStay);
  return lines;
}

export function othersWho(
  { seat: own, seats }: View,
  wanted: (one: Occupant) => unknown,
): number[] {
  return seats.flatMap((one, seat) => (one && seat !== own && wanted(one) ? seat : []));
}

/** The computer finished for us, through no fault of ours. */
function isExcused({ seat, seats }: View): boolean {
  return Boolean(seats[seat]?.computer && !seats[seat].forfeits);
}

function isShared(view: View): boolean {
  return standingsOf(view).filter(({ won }) => won).length > 1;
}

function byPoints({ sides }: Tally): Tally["sides"] {
  return [...sides].sort((one, other) => other.points - one.points);
}

/** "You and Petr". */
function together(view: View, seats: number[]): string {
  const names = ownFirst(view, seats).map((seat) => nameInText(view, seat));
  const last = names.pop() ?? "";
  return names.length > 0 ? t().result.and(names.join(", "), last) : last;
}

function ownFirst({ seat: own }: View, seats: number[]): number[] {
  return [...seats.filter((seat) => seat === own), ...seats.filter((seat) => seat !== own)];
}
