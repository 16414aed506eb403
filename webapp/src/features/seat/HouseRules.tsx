// The house rules as a host chooses them, and as everyone else reads them.
import { t } from "../../i18n";
import type { Rules, Setup } from "../../net/protocol";
import { Choice } from "../../ui/controls/Choice";
import { Panel } from "../../ui/layout/Page";

/** In game points or in deals. */
export const LONGEST_MATCH = 21;

interface Props {
  rules: Rules;
  /** Whether three may come to play by these rules. */
  forThree: boolean;
  onChange: (rules: Rules) => void;
}

export function HouseRulesForm({ rules, forThree, onChange }: Props) {
  const text = t().setup;
  const { turn, burning, three = "red_king" } = rules;
  return (
    <Panel title={text.houseRules}>
      {forThree && (
        <Choice
          legend={text.three}
          options={["red_king", "alone"] as const}
          value={three}
          label={(option) => text.threes[option]}
          hint={text.threeHints[three]}
          onChange={(option) => onChange({ ...rules, three: option })}
        />
      )}
      <Choice
        legend={text.turn}
        options={["answered", "always", "final"] as const}
        value={turn}
        label={(option) => text.turns[option]}
        hint={text.turnHints[turn]}
        onChange={(option) => onChange({ ...rules, turn: option })}
      />
      <Choice
        legend={text.burning}
        options={["ends", "bonus", "off"] as const}
        value={burning}
        label={(option) => text.burnings[option]}
        hint={text.burningHints[burning]}
        onChange={(option) => onChange({ ...rules, burning: option })}
      />
    </Panel>
  );
}

/** A sentence for each house rule, usual or not. */
export function houseRulesInWords(rules: Rules, forThree: boolean): string[] {
  const { threeHints, turnHints, burningHints } = t().setup;
  const { turn, burning, three = "red_king" } = rules;
  return [...(forThree ? [threeHints[three]] : []), turnHints[turn], burningHints[burning]];
}

export function lengthInWords({ rules: { deals, target } }: Setup): string {
  return deals ? t().waiting.deals(deals) : t().waiting.target(target);
}
