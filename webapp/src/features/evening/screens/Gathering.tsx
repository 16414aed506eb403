import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/evening";
import { connection } from "../../../net/server";
import { launch } from "../../../telegram";
import { Button } from "../../../ui/controls/Button";
import { Confirm } from "../../../ui/layout/Confirm";
import { Page, Panel } from "../../../ui/layout/Page";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import { Name } from "../../../ui/text/Name";
import { goHome } from "../../seat/state";
import { obstacle } from "../../settings/reach";
import { Unreachable } from "../../settings/Unreachable";
import { act } from "../actions";
import type { Evening } from "../state";
import { nameOf } from "../words";
import { Countdown, Invite, Lead } from "./Lead";
import { Plan, PlanForm } from "./Plan";
import { ScoringSheet } from "./Standings";

const COUNTDOWN_MS = 3_600_000;

export function Gathering({ evening }: { evening: Evening }) {
  const text = t().gathering;
  const [sheet, setSheet] = useState<"scoring" | "off" | "early" | null>(null);
  const close = () => setSheet(null);
  const { yours, starts_at, starts_in, ends_in } = evening;
  const people = evening.standings.filter(({ state }) => state !== "left");
  const ready = people.filter(({ state }) => state === "in").length >= 2;
  const joined = evening.you === "in";
  const offline = !connection.online.value;
  const soon = starts_in !== null && starts_in < COUNTDOWN_MS;
  const unset = yours ? text.whenYouStart : text.whenOrganiserStarts;
  const when = starts_at === null ? unset : text.startsAt(dayAndTime(starts_at));
  const sheets = {
    scoring: <ScoringSheet onClose={close} />,
    early: <Confirm {...text.startingEarly} onConfirm={() => act("start")} onClose={close} />,
    off: <Confirm {...text.callingOff} onConfirm={() => act("end")} onClose={close} />,
  };
  return (
    <Page
      title={t().evening.title}
      onBack={goHome}
      lead={
        <Lead evening={evening} headline={ends_in === null ? when : t().rounds.tooFew}>
          {soon && <Countdown until={evening.heardAt + starts_in} say={text.startsIn} />}
          {ends_in !== null && <Countdown until={evening.heardAt + ends_in} />}
          <p>{text.length(evening.rounds, t().aboutMinutes(evening.minutes))}</p>
          <Invite evening={evening} />
        </Lead>
      }
      footer={
        (yours || !joined) && (
          <div class="button-row">
            {!joined && (
              <Button disabled={offline} onClick={() => act("join")}>
                {text.join}
              </Button>
            )}
            {yours && (
              <Button
                kind={joined && starts_at === null ? "primary" : "plain"}
                disabled={offline || !ready}
                onClick={() => (starts_at === null ? act("start") : setSheet("early"))}
              >
                {ready ? text.start : text.needsTwo}
              </Button>
            )}
          </div>
        )
      }
      sheet={sheet && sheets[sheet]}
    >
      <Panel title={text.whoIsIn(people.length)}>
        <ul class="evening-people">
          {people.map((one) => (
            <li key={one.number} aria-current={one.you}>
              <bdi>
                <Name name={nameOf(one)} />
              </bdi>
              {one.number === evening.organiser && <small>{text.organiser}</small>}
            </li>
          ))}
        </ul>
        <p class="hint" role="status">
          {joined ? text.youAreIn : text.youAreOut} {joined && !obstacle.value && text.called}
        </p>
      </Panel>
      {joined && launch.userId && <Unreachable />}
      {yours ? <PlanForm evening={evening} /> : <Plan evening={evening} />}
      <Button kind="plain" onClick={() => setSheet("scoring")}>
        {t().scoring.title}
      </Button>
      <div class="button-row">
        {joined && (
          <Button kind="plain" disabled={offline} onClick={() => act("leave")}>
            {text.leave}
          </Button>
        )}
        {yours && (
          <Button kind="plain" onClick={() => setSheet("off")}>
            {text.callingOff.action}
          </Button>
        )}
      </div>
    </Page>
  );
}
