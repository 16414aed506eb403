import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/evening";
import type { EveningAnswer } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/Choice";
import { NumberChoice } from "../../../ui/controls/NumberChoice";
import { Panel } from "../../../ui/layout/Page";
import { attempt } from "../../../ui/notice";
import { HouseRulesForm, houseRulesInWords, LONGEST_MATCH } from "../../seat/HouseRules";

type Choices = Pick<
  EveningAnswer,
  "rounds" | "deals" | "clock" | "table_size" | "starts_at" | "rules"
>;

const ROUNDS = [1, 2, 3, 4, 5, 7];
const DEALS = [1, 2, 3, 4, 6];
const CLOCKS = [15, 30, 60];
const MINUTE_MS = 60_000;
const HALF_HOUR_MS = 30 * MINUTE_MS;

/** What the organiser has chosen, for everyone else. */
export function Plan({ evening }: { evening: EveningAnswer }) {
  const { plan: text, setup } = t();
  return (
    <Panel title={text.title}>
      <ul class="rows evening-facts">
        <li>{text.dealsInRound(evening.deals)}</li>
        <li>{text.sizeHints[evening.table_size]}</li>
        <li>{evening.clock ? setup.clockHint(evening.clock) : text.noClockHint}</li>
        {houseRulesInWords(evening.rules, true).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
      </ul>
    </Panel>
  );
}

export function PlanForm({ evening }: { evening: EveningAnswer }) {
  const { plan: text, setup } = t();
  // Choices still on their way, so that a quick second tap builds on the first.
  const [unconfirmed, setUnconfirmed] = useState<Choices | null>(null);
  const { rounds, deals, clock, table_size, starts_at, rules } = unconfirmed ?? evening;

  async function choose(change: Partial<Choices>): Promise<void> {
    const choices = { rounds, deals, clock, table_size, starts_at, rules, ...change };
    setUnconfirmed(choices);
    const request = { type: "evening_configure", evening: evening.evening, ...choices } as const;
    await attempt(request, t().eveningRefusals);
    setUnconfirmed((shown) => (shown === choices ? null : shown));
  }

  return (
    <>
      <Panel title={text.title}>
        <Choice
          legend={text.rounds}
          options={including(rounds, ROUNDS)}
          value={rounds}
          onChange={(rounds) => choose({ rounds })}
        />
        <NumberChoice
          legend={text.deals}
          usual={DEALS}
          most={LONGEST_MATCH}
          value={deals}
          hint={text.takes(t().aboutMinutes(evening.minutes))}
          onChange={(deals) => choose({ deals })}
        />
        <Choice
          legend={text.size}
          options={[4, 2] as const}
          value={table_size}
          label={(size) => text.sizes[size]}
          hint={text.sizeHints[table_size]}
          onChange={(table_size) => choose({ table_size })}
        />
        <Choice
          legend={setup.clock}
          options={[0, ...including(clock ?? 30, CLOCKS)]}
          value={clock ?? 0}
          label={(seconds) => (seconds ? setup.seconds(seconds) : setup.noClock)}
          hint={clock ? setup.clockHint(clock) : text.noClockHint}
          onChange={(seconds) => choose({ clock: seconds || null })}
        />
        <Choice
          legend={text.start}
          options={["byHand", "timed"] as const}
          value={starts_at === null ? "byHand" : "timed"}
          label={(start) => text.starts[start]}
          onChange={(start) => choose({ starts_at: start === "timed" ? suggestedTime() : null })}
        />
        {starts_at !== null && (
          <TimeField at={starts_at} onChange={(at) => choose({ starts_at: at })} />
        )}
      </Panel>
      <HouseRulesForm rules={rules} forThree onChange={(rules) => choose({ rules })} />
    </>
  );
}

/** A keyboard passes through other dates on the way, so a time is set only by its button. */
function TimeField({ at, onChange }: { at: number; onChange: (at: number) => void }) {
  const text = t().plan;
  const [typed, setTyped] = useState<string | null>(null);
  const wanted = typed === null ? at : new Date(typed).getTime();
  const impossible = typed !== null && !(wanted > Date.now());
  function submit(event: Event): void {
    event.preventDefault();
    onChange(wanted);
    setTyped(null);
  }
  return (
    <form class="evening-time" onSubmit={submit}>
      <input
        type="datetime-local"
        aria-label={text.time}
        aria-invalid={impossible}
        value={typed ?? onLocalClock(at)}
        onInput={(event) => setTyped(event.currentTarget.value)}
      />
      {wanted !== at && (
        <Button type="submit" disabled={impossible}>
          {text.setTime}
        </Button>
      )}
      <p class="hint" role="status">
        {impossible ? t().eveningRefusals.bad_time : text.timeHint}
      </p>
    </form>
  );
}

/** A value chosen elsewhere, such as in a group, takes the place of the nearest usual one. */
function including(value: number, usual: number[]): number[] {
  const [nearest] = [...usual].sort((a, b) => Math.abs(a - value) - Math.abs(b - value));
  return usual.map((option) => (option === nearest ? value : option));
}

/** The first whole or half hour that is at least half an hour away. */
function suggestedTime(): number {
  return (Math.ceil(Date.now() / HALF_HOUR_MS) + 1) * HALF_HOUR_MS;
}

function onLocalClock(at: number): string {
  return new Date(at - new Date(at).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 16);
}
