import "./Status.lazy.css";
import { t } from "../../../i18n/lazy/admin/page";
import type { AdminStatus, FailedJobs } from "../../../net/protocol";
import { Page, Panel } from "../../../ui/layout/Page";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import { Answered, type Section, type SectionProps, useAnswer } from "../section";

const REFRESH_MS = 5_000;

export const status: Section = {
  name: "status",
  icon: "eye",
  words: () => ({ title: t().adminStatus.title, hint: t().adminStatus.hint }),
  Screen: Status,
};

function Status({ onBack }: SectionProps) {
  const asking = useAnswer({ type: "admin_status" }, REFRESH_MS);
  return (
    <Page title={t().adminStatus.title} onBack={onBack}>
      <Answered asking={asking}>{(answer) => <Figures status={answer} />}</Answered>
    </Page>
  );
}

function Figures({ status }: { status: AdminStatus }) {
  const text = t().adminStatus;
  const { outbox, failed_jobs: failed } = status;
  return (
    <>
      <dl class="baize status-people">
        {(["online", "playing", "searching"] as const).map((who) => (
          <div key={who}>
            <dt>{text.people[who]}</dt>
            <dd>{status[who]}</dd>
          </div>
        ))}
      </dl>
      {outbox && (
        <Panel title={text.outbox}>
          <p>{outbox.messages ? text.waiting(outbox.messages, outbox.chats) : text.allSent}</p>
        </Panel>
      )}
      <Panel title={text.failed}>
        <ul class="rows">
          {failed.map((jobs) => (
            <Failed key={`${jobs.kind} ${jobs.handler} ${jobs.error}`} jobs={jobs} />
          ))}
        </ul>
        {failed.length ? (
          <p class="hint">{text.failedHint(status.failed_days)}</p>
        ) : (
          <p>{text.noneFailed(status.failed_days)}</p>
        )}
      </Panel>
    </>
  );
}

function Failed({ jobs }: { jobs: FailedJobs }) {
  return (
    <li class="status-failed">
      <strong lang="en">{jobs.error}</strong>
      <code>{[jobs.kind, jobs.handler].filter(Boolean).join(" · ")}</code>
      <span class="hint">{t().adminStatus.times(jobs.count, dayAndTime(jobs.last_at))}</span>
    </li>
  );
}
