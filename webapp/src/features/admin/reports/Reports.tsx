import "./Reports.lazy.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/admin/reports";
import type { AdminReports, LoggedDecision } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Page, Panel } from "../../../ui/layout/Page";
import { attempt, notify } from "../../../ui/notice";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import { isolated } from "../../../ui/text/isolated";
import { Answered, type Section, type SectionProps, useAnswer } from "../section";
import { CaseRow, type Decide } from "./CaseRow";

export const reports: Section = {
  name: "reports",
  icon: "block",
  words: () => t().adminReports,
  Screen,
};

/** It does not refresh by itself, or another player could slip under the finger. */
function Screen({ onBack }: SectionProps) {
  const text = t().adminReports;
  const [page, turnTo] = useState(0);
  const asking = useAnswer({ type: "admin_reports", page });
  const decide: Decide = async (player, action, name) => {
    const done = await attempt({ type: "admin_decide", player, action }, text.refusals);
    if (done) notify(`${text.done[action]}: ${isolated(name)}`);
    asking.reload();
  };
  return (
    <Page title={text.title} onBack={onBack}>
      <Answered asking={asking}>
        {(lists: AdminReports) => (
          <>
            <Reported lists={lists} decide={decide} />
            <Restricted lists={lists} decide={decide} turnTo={turnTo} />
            <p class="hint page-note">{text.meaning}</p>
            {lists.log.length > 0 && <Log log={lists.log} />}
          </>
        )}
      </Answered>
    </Page>
  );
}

interface ListProps {
  lists: AdminReports;
  decide: Decide;
}

function Reported({ lists: { reported, reported_in_all }, decide }: ListProps) {
  const text = t().adminReports;
  const more = reported_in_all - reported.length;
  return (
    <Panel title={text.reported}>
      {reported.length === 0 && <p class="hint">{text.noneReported}</p>}
      <ul class="rows">
        {reported.map((one) => (
          <CaseRow key={one.player} about={one} decide={decide} />
        ))}
      </ul>
      {more > 0 && <p class="hint">{text.more(more)}</p>}
    </Panel>
  );
}

function Restricted({ lists, decide, turnTo }: ListProps & { turnTo: (page: number) => void }) {
  const text = t().adminReports;
  const { restricted, page, pages } = lists;
  if (restricted.length === 0) return null;
  return (
    <Panel title={text.restricted}>
      <ul class="rows">
        {restricted.map((one) => (
          <CaseRow key={one.player} about={one} decide={decide} />
        ))}
      </ul>
      {pages > 1 && (
        <div class="button-row">
          <Button kind="plain" disabled={page === 0} onClick={() => turnTo(page - 1)}>
            {text.newer}
          </Button>
          <Button kind="plain" disabled={page === pages - 1} onClick={() => turnTo(page + 1)}>
            {text.older}
          </Button>
        </div>
      )}
    </Panel>
  );
}

function Log({ log }: { log: LoggedDecision[] }) {
  const text = t().adminReports;
  return (
    <Panel title={text.log}>
      <ol class="rows decisions">
        {log.map(({ at, action, player, name, owner }, index) => (
          <li key={index}>
            <p>
              {text.done[action]}: <bdi>{name ?? text.id(player)}</bdi>
            </p>
            <p class="hint">
              {dayAndTime(at)} · {owner ? text.byOwner(owner) : text.byYou}
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}
