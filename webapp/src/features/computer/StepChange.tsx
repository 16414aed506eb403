import { t } from "../../i18n";
import type { LadderMatch, View } from "../../net/protocol";
import { Stairs } from "./Stairs";

/** Where a finished ladder match has led. At any other table it is empty. */
export function StepChange({ view: { ladder } }: { view: View }) {
  if (!ladder?.next_step || !ladder.next_best) return null;
  return (
    <div class="ladder">
      <Stairs step={ladder.next_step} steps={ladder.steps} best={ladder.next_best} />
      <p>{describeStepChange(ladder, ladder.next_step)}</p>
    </div>
  );
}

function describeStepChange({ step, steps, best }: LadderMatch, next: number): string {
  const text = t().computer;
  const move = next > step ? text.up : next < step ? text.down : text.stays;
  if (next === steps) return `${move(next)} ${text.top}`;
  return `${move(next)} ${next > best ? text.newBest : text.yourBest(best)}`;
}
