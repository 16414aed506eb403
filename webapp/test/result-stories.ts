// For tests/web/tables/test_results.py: the app's words for the views that the real server code made.
import { readFileSync } from "node:fs";
import { CATALOGUES, type Language, language } from "../src/i18n";
import type { PublicView, View } from "../src/net/protocol";
import * as story from "../src/table/result/story";
import { NO_SEAT } from "../src/table/seating";

function tell(shown: View | PublicView) {
  const view: View = { ...shown, seat: shown.seat ?? NO_SEAT, invitation: null };
  const tally = view.deal?.tally;
  return {
    title: story.describeDealResult(view),
    ...story.tellDeal(view),
    line: tally ? story.describeTally(view, tally) : "",
    standings: story.standingsOf(view),
    match: view.ending && {
      title: story.describeMatchResult(view),
      winners: story.describeWinners(view),
      why: story.explainMatch(view),
    },
  };
}

const views: (View | PublicView)[] = JSON.parse(readFileSync(0, "utf8"));
const told = (Object.keys(CATALOGUES) as Language[]).map((name) => {
  language.value = name;
  return [name, views.map(tell)];
});
console.log(JSON.stringify(Object.fromEntries(told)));
