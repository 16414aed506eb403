// Where the review of a match of several deals opens.
import "./Summary.lazy.css";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../../../cards/Card";
import { t } from "../../../i18n/lazy/review";
import type { Move, ReplayAnswer, View } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { Page, Panel } from "../../../ui/layout/Page";
import { focusScreen } from "../../../ui/navigation/focus";
import { ShareSheet } from "../replay/ShareSheet";
import { goBack, openDeal } from "../replay/state";
import { asTold, decimal, estimate } from "../replay/words";
import { moveName } from "../words";
import { DealList, Mark, SeatChoice } from "./Deals";
import { costliestIn, decisionsIn, type PlacedDecision } from "./mistakes";
import { askAgain, reviews, stalled } from "./reviews";

export function Summary({ replay }: { replay: ReplayAnswer }) {
  const text = t().review;
  const [sharing, setSharing] = useState(false);
  useEffect(focusScreen, []);
  const [first] = replay.steps;
  if (!first) return null;
  const view = asTold(replay, first);
  const costliest = costliestIn(reviews.value);
  return (
    <Page
      title={text.title}
      onBack={goBack}
      sheet={sharing && <ShareSheet replay={replay} onClose={() => setSharing(false)} />}
    >
      <div class="match-review">
        <Panel title={text.ofMatch}>
          <Progress />
          <ol class="rows match-mistakes" aria-label={text.costliest}>
            {costliest.map((mistake, place) => (
              <li key={`${mistake.deal} ${mistake.move}`}>
                <Mistake mistake={mistake} place={place} view={view} />
              </li>
            ))}
          </ol>
          <p class="hint">{costliest.length ? text.inGamePoints : text.basis}</p>
        </Panel>
        <Panel title={text.deals}>
          <DealList replay={replay} onChoose={openDeal} />
          <SeatChoice seat={replay.seat} view={view} />
        </Panel>
        <Button kind="plain" onClick={() => setSharing(true)}>
          {text.share}
        </Button>
      </div>
    </Page>
  );
}

/** The match's count of mistakes, and until every deal is reviewed, how far the coach has come. */
function Progress() {
  const text = t().review;
  const deals = reviews.value.length;
  const done = reviews.value.filter((answer) => answer?.review).length;
  const underWay = reviews.value.find((answer) => answer?.done && !answer.review);
  const begun = underWay ? underWay.done / underWay.total : 0;
  const decisions = decisionsIn(reviews.value);
  const mistakes = decisions.filter(({ mistake }) => mistake).length;
  const total = decisions.length ? text.mistakes(mistakes, decisions.length) : text.noDecisions;
  return (
    <div class="match-progress">
      <p role="status">
        <strong>{done === deals ? total : text.reviewed(done, deals)}</strong>
        {stalled.value && (stalled.value.resting ? text.resting : text.stalled)}
        {done < deals && !stalled.value && (
          <label>
            <span class="working hint">{done + begun ? t().coach.thinking : text.waiting}</span>
            <progress class="review-bar" value={done + begun} max={deals} />
          </label>
        )}
      </p>
      {stalled.value?.resting === false && (
        <Button kind="small" onClick={askAgain}>
          {text.retry}
        </Button>
      )}
    </div>
  );
}

function Mistake({ mistake, place, view }: { mistake: PlacedDecision; place: number; view: View }) {
  const text = t().review;
  const { deal, move, played, best, loss } = mistake;
  // Its position is not loaded, and under `always` a pass may win the trick as well as let it go.
  const name = (move: Move) =>
    move === "pass" && view.rules.turn === "always" ? text.endTrick : moveName(move, view);
  return (
    <button type="button" onClick={() => openDeal(deal, move)}>
      <span class="match-played">
        <span aria-hidden="true">
          {played === "pass" || played === "burn" ? (
            <Icon name="close" />
          ) : (
            <Card card={played} small />
          )}
        </span>
        <Mark place={place} />
      </span>
      <span>
        <b>{t().table.dealNumber(deal + 1)}</b> <small>{`${text.played}: ${name(played)}`}</small>{" "}
        <small>{`${text.better}: ${name(best)}`}</small>
      </span>
      <strong role="img" aria-label={text.cost(decimal(loss))}>
        {estimate(-loss)}
      </strong>
    </button>
  );
}
