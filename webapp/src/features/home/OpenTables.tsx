import { t } from "../../i18n";
import { spokenCode } from "../../net/codes";
import type { TableSummary } from "../../net/protocol";
import { company, hasOtherPeople, levelName, scoreInText } from "../../table/seating";
import { IconButton } from "../../ui/controls/Icon";
import { Confirm } from "../../ui/layout/Confirm";
import { Panel } from "../../ui/layout/Page";
import { joinTable } from "../seat/state";
import { warningOfDismissing } from "../seat/warnings";
import { dismiss } from "./state";

interface Props {
  tables: TableSummary[];
  /** Called in place of dismissing, where that would give up a match. */
  onAsk: (table: string) => void;
}

export function OpenTables({ tables, onAsk }: Props) {
  if (tables.length === 0) return null;
  return (
    <Panel title={t().home.yourTables}>
      <ul class="rows home-tables">
        {tables.map((summary) => (
          <OpenTable key={summary.table} summary={summary} onAsk={onAsk} />
        ))}
      </ul>
    </Panel>
  );
}

export function DismissQuestion(props: { summary: TableSummary; onClose: () => void }) {
  const { summary, onClose } = props;
  const resign = () => dismiss(summary.table, { resign: true });
  const warning = warningOfDismissing(summary);
  return <Confirm {...warning} onConfirm={resign} onClose={onClose} />;
}

function OpenTable({ summary, onAsk }: { summary: TableSummary; onAsk: Props["onAsk"] }) {
  const { table, kind, on_turn, at_stake } = summary;
  const name = kind === "practice" ? t().coach.practising : company(summary) || spokenCode(table);
  return (
    <li>
      <button type="button" onClick={() => joinTable(table)}>
        <strong class="cut">{name}</strong>
        <span class="hint">{about(summary)}</span>
        {on_turn && <span class="home-turn">{t().home.yourTurn}</span>}
      </button>
      <IconButton
        icon="close"
        label={t().home.dismiss(name)}
        onClick={() => (at_stake ? onAsk(table) : dismiss(table))}
      />
    </li>
  );
}

function about(summary: TableSummary): string {
  const text = t().home;
  if (summary.kind === "practice") return text.practice;
  if (summary.phase === "waiting") return text.waiting;
  const waits = summary.paused && text.paused;
  return [scoreInText(summary), ...levelsAt(summary), waits].filter(Boolean).join(" · ");
}

/** Games against computers differ in little else. */
function levelsAt(summary: TableSummary): string[] {
  if (hasOtherPeople(summary)) return [];
  if (summary.kind === "ladder") return [t().computer.opponents.ladder.toLowerCase()];
  return [...new Set(summary.seats.map((_, seat) => levelName(summary, seat)))];
}
