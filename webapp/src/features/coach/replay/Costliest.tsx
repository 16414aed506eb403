import "./Costliest.lazy.css";
import { rankOf, suitOf } from "../../../cards/notation";
import { Sign } from "../../../cards/signs";
import { t } from "../../../i18n";
import type { Move } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { decimal, estimate, moveName } from "../words";
import { askForWhatIsMissing, goTo, position, progress, trouble } from "./state";

/** A button for each of the decisions that cost the most, and until then the review's progress. */
export function Costliest() {
  const text = t().coach;
  const { review = null, done = 0, total = 1 } = progress.value ?? {};
  if (!review && trouble.value) {
    return (
      <Button kind="small" onClick={askForWhatIsMissing}>
        {text.retry}
      </Button>
    );
  }
  if (!review) {
    return (
      <label class="costliest-progress">
        {text.reviewing}
        <progress value={done} max={total} />
      </label>
    );
  }
  const worst = review.costliest.flatMap((move) =>
    review.decisions.filter((one) => one.move === move),
  );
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
      {worst.map(({ move, played, loss }) => (
        <li key={move}>
          <button type="button" aria-current={move === position.value} onClick={() => goTo(move)}>
            <span class="unseen">{`${text.mistake}: ${moveName(played)}, ${text.cost(decimal(loss))}`}</span>
            <Played move={played} />
            <span aria-hidden="true">{estimate(-loss)}</span>
          </button>
        </li>
      ))}
    </ol>
  );
}

function Played({ move }: { move: Move }) {
  if (move === "pass" || move === "burn")
    return (
      <small class="cut" aria-hidden="true">
        {moveName(move)}
      </small>
    );
  return (
    <b aria-hidden="true">
      {t().cards.indices[rankOf(move)]}
      <Sign suit={suitOf(move)} />
    </b>
  );
}
