import "./Costliest.lazy.css";
import { rankOf, suitOf } from "../../../cards/notation";
import { Sign } from "../../../cards/signs";
import { t } from "../../../i18n/lazy/review";
import type { Move, ReplayAnswer } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { askAgain, reviews, stalled } from "../summary/reviews";
import { moveName } from "../words";
import { goTo, position } from "./state";
import { decimal, estimate } from "./words";

/** A button for each of the decisions that cost the most, and until then the review's progress. */
export function Costliest({ replay }: { replay: ReplayAnswer }) {
  const text = t().review;
  const { review = null, done = 0, total = 1 } = reviews.value[replay.deal] ?? {};
  if (!review && stalled.value) {
    return (
      <Button kind="small" onClick={askAgain}>
        {text.retry}
      </Button>
    );
  }
  if (!review) {
    return (
      <label class="costliest-progress">
        <span class="working">{done ? t().coach.thinking : text.waiting}</span>
        <progress class="review-bar" value={done} max={total} />
      </label>
    );
  }
  // It keeps its place in the row, with nothing to praise.
  if (!review.decisions.length) return <div />;
  const worst = review.costliest.flatMap((move) => {
    const [decision, step] = [
      review.decisions.find((one) => one.move === move),
      replay.steps[move],
    ];
    return decision && step ? { ...decision, name: moveName(decision.played, step.view) } : [];
  });
  if (!worst.length) {
    return (
      <p class="costliest-none">
        <Icon name="check" />
        {text.noMistakes}
      </p>
    );
  }
  return (
    <ol class="costliest" aria-label={text.costliest}>
      {worst.map(({ move, played, loss, name }) => (
        <li key={move}>
          <button type="button" aria-current={move === position.value} onClick={() => goTo(move)}>
            <span class="unseen">{`${text.mistake}: ${name}, ${text.cost(decimal(loss))}`}</span>
            <Played move={played} name={name} />
            <span aria-hidden="true">{estimate(-loss)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Played({ move, name }: { move: Move; name: string }) {
  if (move === "pass" || move === "burn") return <small aria-hidden="true">{name}</small>;
  return (
    <b aria-hidden="true">
      {t().cards.indices[rankOf(move)]}
      <Sign suit={suitOf(move)} />
    </b>
  );
}
