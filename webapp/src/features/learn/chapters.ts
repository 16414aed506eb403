// Which rules are taught: all of them at home, and at a table only those that it plays by.
import type { t } from "../../i18n/lazy/learn";
import type { Rules, Setup } from "../../net/protocol";
import type PICTURED from "./pictured.json";

export type Pictured = keyof typeof PICTURED;
type Section = keyof ReturnType<typeof t>["rules"]["sections"];
export type Chapter = [Section, ...Pictured[]];

const BASICS: Chapter[] = [["cards"], ["taking", "sameRank", "seven", "highest"]];

export const ALL_CHAPTERS: Chapter[] = [
  ...BASICS,
  ["turning", "turned"],
  ["scoring"],
  ["two"],
  ["pairs", "pairs"],
  ["three", "redKing"],
  ["burning", "burn"],
  ["house", "always", "final", "alone"],
];

const TURNING: Record<Rules["turn"], Chapter> = {
  answered: ["turning", "turned"],
  always: ["turningAlways", "turned", "always"],
  final: ["turningFinal", "final"],
};

export function chaptersAt({ players, rules }: Pick<Setup, "players" | "rules">): Chapter[] {
  const alone = players === 3 && rules.three === "alone";
  const scoring: Chapter = [alone ? "scoringAlone" : "scoring"];
  return [...BASICS, TURNING[rules.turn], sides(players, alone), scoring, ...burning(rules)];
}

function sides(players: number, alone: boolean): Chapter {
  if (players === 3) return alone ? ["threeAlone", "alone"] : ["three", "redKing"];
  return players === 4 ? ["pairs", "pairs"] : ["two"];
}

function burning({ burning, turn }: Rules): Chapter[] {
  if (burning === "off") return [];
  if (burning === "bonus") return [["burningBonus"]];
  // The pictured burn is the answer to a turned round.
  return [turn === "final" ? ["burning"] : ["burning", "burn"]];
}
