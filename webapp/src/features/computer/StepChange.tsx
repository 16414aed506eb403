import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Stairs } from "./Stairs";

/** Where a finished ladder match has led. At any other table it is empty. */
export function StepChange({ view: { ladder } }: { view: View }) {
  if (!ladder?.next_step || !ladder.next_best) return null;
  const text = t().computer;
  const { step, steps, best, next_step: next } = ladder;
  const move = next > step ? text.up : next < step ? text.down : text.stays;
  const record = next > best ? text.newBest : text.yourBest(best);
  return (
    <div class="ladder">
      <Stairs step={next} steps={steps} best={ladder.next_best} />
      <strong>{move(next)}</strong>
      <p class="hint">{next === steps ? text.top : record}</p>
    </div>
  );
}
