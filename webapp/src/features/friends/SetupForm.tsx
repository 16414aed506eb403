import { t } from "../../i18n";
import type { Rules, Setup } from "../../net/protocol";
import { Choice } from "../../ui/controls/Choice";
import { Panel } from "../../ui/layout/Page";
import { PlayersChoice } from "../seat/PlayersChoice";
import { LengthChoice } from "./LengthChoice";

const CLOCKS = [0, 15, 30, 60];

interface Props {
  setup: Setup;
  onChange: (setup: Setup) => void;
}

export function SetupForm({ setup, onChange }: Props) {
  const text = t().setup;
  const { players, rules, clock } = setup;
  const setRules = (change: Partial<Rules>) =>
    onChange({ ...setup, rules: { ...rules, ...change } });
  return (
    <>
      <Panel title={text.match}>
        <PlayersChoice
          value={players}
          onChange={(count) => onChange({ ...setup, players: count })}
        />
        <LengthChoice rules={rules} onChange={(next) => onChange({ ...setup, rules: next })} />
        <Choice
          legend={text.clock}
          options={CLOCKS}
          value={clock ?? 0}
          label={(seconds) => (seconds ? text.seconds(seconds) : text.noClock)}
          hint={text.clockHint(clock)}
          onChange={(seconds) => onChange({ ...setup, clock: seconds || null })}
        />
      </Panel>
      <Panel title={text.houseRules}>
        <Choice
          legend={text.turn}
          options={["answered", "final"] as const}
          value={rules.turn}
          label={(turn) => text.turns[turn]}
          hint={text.turnHints[rules.turn]}
          onChange={(turn) => setRules({ turn })}
        />
        <Choice
          legend={text.burning}
          options={["ends", "bonus", "off"] as const}
          value={rules.burning}
          label={(burning) => text.burnings[burning]}
          hint={text.burningHints[rules.burning]}
          onChange={(burning) => setRules({ burning })}
        />
      </Panel>
    </>
  );
}
