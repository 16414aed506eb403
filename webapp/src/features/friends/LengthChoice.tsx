import { t } from "../../i18n";
import type { Rules } from "../../net/protocol";
import { Choice } from "../../ui/controls/Choice";
import { NumberChoice } from "../../ui/controls/NumberChoice";
import { LONGEST_MATCH } from "../seat/HouseRules";

const TARGETS = [1, 3, 5, 10];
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
        <NumberChoice
          legend={text.deals}
          usual={DEALS}
          most={LONGEST_MATCH}
          value={deals}
          hint={text.dealsHint}
          onChange={(count) => onChange({ ...rules, deals: count })}
        />
      ) : (
        <NumberChoice
          legend={text.target}
          usual={TARGETS}
          most={LONGEST_MATCH}
          value={rules.target}
          onChange={(target) => onChange({ ...rules, target })}
        />
      )}
    </>
  );
}
