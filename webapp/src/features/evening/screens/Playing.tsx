import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/evening";
import type { EveningTable } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { Button } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/layout/Confirm";
import { Page, Panel } from "../../../ui/layout/Page";
import { isolated } from "../../../ui/text/isolated";
import { shortened } from "../../../ui/text/shortened";
import { goHome, joinTable, watchTable } from "../../seat/state";
import { act } from "../actions";
import { type Evening, showEvening } from "../state";
import { describePlace, isLastRound, nameOf, ownStanding } from "../words";
import { Countdown, Invite, Lead } from "./Lead";
import { ScoringSheet, Standings } from "./Standings";

type Costly = "pause" | "leave" | "end";

/** An evening under way, for whoever is not at a table just now. */
export function Playing({ evening }: { evening: Evening }) {
  const text = t().rounds;
  const [sheet, setSheet] = useState<Costly | "scoring" | null>(null);
  const close = () => setSheet(null);
  const { you, round, rounds } = evening;
  const wait = evening.starts_in ?? evening.ends_in;
  const others = evening.tables.filter(({ playing, table }) => playing && table !== evening.table);
  const last = isLastRound(evening);
  const offered: Record<Costly, boolean> = {
    pause: you === "in" && !last,
    leave: you !== null && you !== "left" && !(last && !evening.table),
    end: evening.yours && !last,
  };
  const actions = (["pause", "leave", "end"] as const).filter((action) => offered[action]);
  return (
    <Page
      title={t().evening.roundOf(round, rounds)}
      onBack={goHome}
      lead={
        <Lead evening={evening} headline={describeRound(evening)}>
          {wait !== null && <Countdown until={evening.heardAt + wait} />}
          <Own evening={evening} />
        </Lead>
      }
      footer={
        actions.length > 0 && (
          <div class="button-row evening-actions">
            {actions.map((action) => (
              <Button key={action} kind="small" onClick={() => setSheet(action)}>
                {warningOf(action, evening).action}
              </Button>
            ))}
          </div>
        )
      }
      sheet={
        sheet === "scoring" ? (
          <ScoringSheet onClose={close} />
        ) : (
          sheet && (
            <Confirm {...warningOf(sheet, evening)} onConfirm={() => act(sheet)} onClose={close} />
          )
        )
      }
    >
      {others.length > 0 && (
        <Panel title={text.stillPlaying}>
          <ul class="rows evening-tables">
            {others.map((table) => (
              <TableRow key={table.table} table={table} evening={evening} />
            ))}
          </ul>
        </Panel>
      )}
      <Standings evening={evening} onExplain={() => setSheet("scoring")} />
      {!last && (
        <Panel title={text.latecomers}>
          <Invite evening={evening} quiet />
        </Panel>
      )}
    </Page>
  );
}

function describeRound(evening: Evening): string {
  const text = t().rounds;
  if (evening.ends_in !== null) return text.tooFew;
  if (evening.starts_in !== null) return text.beginsIn(evening.round + 1);
  const playing = evening.tables.filter((table) => table.playing).length;
  if (playing === 0) return text.counting;
  return isLastRound(evening) ? text.endsAfter(playing) : text.nextAfter(playing);
}

function warningOf(action: Costly, { table }: Evening) {
  const { pausing, leaving, ending, leavingTable } = t().rounds;
  if (action !== "leave") return action === "pause" ? pausing : ending;
  return table ? { ...leaving, consequence: `${leavingTable} ${leaving.consequence}` } : leaving;
}

/** Where the user stands, and the one tap that gets them playing. */
function Own({ evening }: { evening: Evening }) {
  const [sentence, button] = ownState(evening);
  return (
    <>
      <p role="status">{sentence}</p>
      {button && (
        <Button kind="gold" disabled={!connection.online.value} onClick={button.go}>
          {button.name}
        </Button>
      )}
    </>
  );
}

function ownState(evening: Evening): [string | null, { name: string; go: () => void }?] {
  const text = t().rounds;
  const { you, table, round } = evening;
  const join = (name: string) => ({ name, go: () => act("join") });
  if (table && (you === "in" || you === "paused")) {
    return [text.yourTablePlays, { name: text.toTable, go: () => joinTable(table) }];
  }
  const canPlay = Boolean(table) || !isLastRound(evening);
  if (!canPlay) return [describePlace(evening) ?? text.tooLate];
  if (you === null) return [text.joinFrom(round + 1), join(t().gathering.join)];
  if (you !== "in") return [text.states[you], join(text.back)];
  const own = ownStanding(evening);
  const seated = own && evening.tables.some(({ members }) => members.includes(own.number));
  return [seated ? describePlace(evening) : text.playFrom(round + 1)];
}

function TableRow({ table, evening }: { table: EveningTable; evening: Evening }) {
  const text = t().rounds;
  const names = table.members.map((number) => {
    const member = evening.standings.find((one) => one.number === number);
    return isolated(shortened(member ? nameOf(member) : t().seat.guest(number)));
  });
  const [a, b, c, d] = names;
  const lines = names.length === 4 ? [`${a} + ${c}`, `${b} + ${d}`] : [names.join(" · ")];
  return (
    <li class="note-row">
      <p>
        {lines.map((line) => (
          <span key={line}>{line}</span>
        ))}
      </p>
      <Button
        kind="small"
        label={`${text.watch}: ${names.join(", ")}`}
        onClick={() => watchTable(table.table, showEvening)}
      >
        {text.watch}
      </Button>
    </li>
  );
}
