import { t } from "../../i18n";
import type { Rules } from "../../net/protocol";
import { Choice } from "../../ui/controls/Choice";

const TARGETS = [1, 3, 10];
const DEALS = [1, 2, 4, 8];
const USUAL_DEALS = 4;

interface Props {
  rules: Rules;
  onChange: (rules: Rules) => void;
}

/** A match ends at a score, or after a number of deals. */
export function LengthChoice({ rules, onChange }: Props) {
  const text = t().setup;
  const { deals, ...toTarget } = rules;
  return (
    <>
      <Choice
        legend={text.length}
        options={["target", "deals"] as const}
        value={deals ? "deals" : "target"}
        label={(kind) => text.lengths[kind]}
        onChange={(kind) =>
          onChange(kind === "deals" ? { ...rules, deals: USUAL_DEALS } : toTarget)
        }
      />
      {deals ? (
        <Choice
          legend={text.deals}
          options={including(DEALS, deals)}
          value={deals}
          hint={text.dealsHint}
          onChange={(count) => onChange({ ...rules, deals: count })}
        />
      ) : (
        <Choice
          legend={text.target}
          options={including(TARGETS, rules.target)}
          value={rules.target}
          onChange={(target) => onChange({ ...rules, target })}
        />
      )}
    </>
  );
}

/** A table made elsewhere may have a length that this form does not offer. */
function including(usual: number[], chosen: number): number[] {
  return [...new Set([...usual, chosen])].sort((a, b) => a - b);
}
