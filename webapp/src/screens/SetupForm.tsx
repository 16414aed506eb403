import { t } from "../i18n";
import type { Level, Rules } from "../net/protocol";
import { Choice } from "../ui/Choice";
import { Panel } from "../ui/Page";

export interface FullSetup {
  players: number;
  rules: Rules;
  computers: Level[];
}

interface Props {
  setup: FullSetup;
  onChange: (setup: FullSetup) => void;
}

export function SetupForm({ setup, onChange }: Props) {
  const text = t().setup;
  const { players, rules, computers } = setup;
  const setRules = (change: Partial<Rules>) =>
    onChange({ ...setup, rules: { ...rules, ...change } });
  return (
    <>
      <Panel title={text.match}>
        <Choice
          legend={text.players}
          options={[2, 3, 4]}
          value={players}
          hint={text.playersHints[players - 2] ?? ""}
          onChange={(count) =>
            onChange({ rules, players: count, computers: computers.slice(0, count - 1) })
          }
        />
        <Choice
          legend={text.computers}
          options={[0, 1, 2, 3].slice(0, players)}
          value={computers.length}
          hint={text.friendsNeeded(players - 1 - computers.length)}
          onChange={(count) => onChange({ ...setup, computers: Array(count).fill("normal") })}
        />
        <Choice
          legend={text.target}
          options={[1, 3, 10]}
          value={rules.target}
          onChange={(target) => setRules({ target })}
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
