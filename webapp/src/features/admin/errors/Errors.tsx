import "./Errors.lazy.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/admin/errors";
import type { AdminErrors, ErrorGroup } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Icon } from "../../../ui/controls/Icon";
import { Page, Panel } from "../../../ui/layout/Page";
import { Sheet } from "../../../ui/layout/Sheet";
import { attempt } from "../../../ui/notice";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import { Answered, type Section, type SectionProps, useAnswer } from "../section";

const REFRESH_MS = 5_000;

export const errors: Section = {
  name: "errors",
  icon: "warning",
  words: () => ({ title: t().adminErrors.title, hint: t().adminErrors.hint }),
  Screen: Errors,
};

function Errors({ onBack }: SectionProps) {
  const asking = useAnswer({ type: "admin_errors" }, REFRESH_MS);
  const [open, setOpen] = useState<ErrorGroup | null>(null);

  async function clear({ source, id }: ErrorGroup): Promise<void> {
    const answer = await attempt({ type: "admin_clear_error", source, group: id });
    if (!answer) return;
    asking.show(answer);
    setOpen(null);
  }

  const sheet = open && (
    <Details group={open} onClear={() => clear(open)} onClose={() => setOpen(null)} />
  );
  return (
    <Page title={t().adminErrors.title} onBack={onBack} sheet={sheet}>
      <Answered asking={asking}>{(answer) => <Groups answer={answer} onOpen={setOpen} />}</Answered>
    </Page>
  );
}

function Groups({ answer, onOpen }: { answer: AdminErrors; onOpen: (group: ErrorGroup) => void }) {
  const text = t().adminErrors;
  return (
    <>
      {(["server", "phones"] as const).map((source) => {
        const groups = answer.groups.filter((group) => group.source === source);
        return (
          <Panel key={source} title={text.sources[source]}>
            <ul class="rows">
              {groups.map((group) => (
                <li key={group.id}>
                  <Row group={group} onOpen={() => onOpen(group)} />
                </li>
              ))}
            </ul>
            {!groups.length && <p>{text.none(answer.days)}</p>}
          </Panel>
        );
      })}
    </>
  );
}

function Row({ group, onOpen }: { group: ErrorGroup; onOpen: () => void }) {
  const text = t().adminErrors;
  const platforms = new Set(group.sightings.map(({ platform }) => platform));
  return (
    <button type="button" class="error-row" onClick={onOpen}>
      <span>
        <Words group={group} />
        <span class="hint">
          {text.times(group.count, dayAndTime(group.last_at))}
          {!group.sightings.some(({ current }) => current) && ` · ${text.onlyEarlier}`}
        </span>
        {group.source === "phones" && <span class="hint">{[...platforms].join(" · ")}</span>}
      </span>
      <Icon name="next" />
    </button>
  );
}

function Words({ group: { kind, message } }: { group: ErrorGroup }) {
  if (!kind && !message) return <strong>{t().adminErrors.unnamed}</strong>;
  return (
    <span lang="en">
      <strong>{kind}</strong> {message}
    </span>
  );
}

interface DetailsProps {
  group: ErrorGroup;
  onClear: () => void;
  onClose: () => void;
}

function Details({ group, onClear, onClose }: DetailsProps) {
  const text = t().adminErrors;
  return (
    <Sheet title={text.sources[group.source]} onClose={onClose}>
      <div class="error-details">
        <Words group={group} />
        <ul>
          {group.sightings.map(({ release, current, platform, count }) => (
            <li key={`${release} ${platform}`}>
              {count}× {platform}{" "}
              <span class="hint">
                {release}
                {current && ` (${text.current})`}
              </span>
            </li>
          ))}
        </ul>
        {group.excerpt && <code>{group.excerpt}</code>}
        {group.places.length > 0 && <code>{group.places.join("\n")}</code>}
        <p class="hint">{text.first(dayAndTime(group.first_at))}</p>
        <p class="hint">{group.source === "server" ? text.inTheLog : text.leftOut}</p>
      </div>
      <div class="note-row">
        <p class="hint">{text.clearHint}</p>
        <Button kind="small" onClick={onClear}>
          {text.clear}
        </Button>
      </div>
      <Button kind="plain" onClick={onClose}>
        {t().close}
      </Button>
    </Sheet>
  );
}
