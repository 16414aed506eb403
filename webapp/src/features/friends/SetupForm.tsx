import { t } from "../../i18n";
import type { Rules, Setup } from "../../net/protocol";
import { Choice } from "../../ui/controls/Choice";
import { Panel } from "../../ui/layout/Page";
import { HouseRulesForm } from "../seat/HouseRules";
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
  const setRules = (next: Rules) => onChange({ ...setup, rules: next });
  return (
    <>
      <Panel title={text.match}>
        <PlayersChoice
          value={players}
          {...(players === 3 && { hint: text.threeSeats })}
          onChange={(count) => onChange({ ...setup, players: count })}
        />
        <LengthChoice rules={rules} onChange={setRules} />
        <Choice
          legend={text.clock}
          options={CLOCKS}
          value={clock ?? 0}
          label={(seconds) => (seconds ? text.seconds(seconds) : text.noClock)}
          hint={text.clockHint(clock)}
          onChange={(seconds) => onChange({ ...setup, clock: seconds || null })}
        />
      </Panel>
      <HouseRulesForm rules={rules} forThree={players === 3} onChange={setRules} />
    </>
  );
}
