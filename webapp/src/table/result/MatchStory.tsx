import "./result.css";
import type { View } from "../../net/protocol";
import { Icon } from "../../ui/controls/Icon";
import { describeWinners, explainMatch } from "./story";

/** Who won the match, and why it ended. */
export function MatchStory({ view }: { view: View }) {
  const [winners, why] = [describeWinners(view), explainMatch(view)];
  // The title has said so, except at an evening, where it names the round.
  const told = !view.evening && view.credited.length === 1 && view.credited[0] === view.seat;
  return (
    <>
      {winners && !told && (
        <p class="result-winners">
          {view.credited.length > 0 && <Icon name="cup" />}
          <span>{winners}</span>
        </p>
      )}
      {why && <p class="result-note">{why}</p>}
    </>
  );
}
