import "./Announcing.lazy.css";
import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, type Language } from "../../../i18n";
import { MAINTENANCE, t } from "../../../i18n/lazy/admin/announcing";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/Choice";
import { Page, Panel } from "../../../ui/layout/Page";
import { attempt } from "../../../ui/notice";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import type { Section, SectionProps } from "../section";
import { announced } from "./state";

const LANGUAGES = Object.keys(LANGUAGE_NAMES) as Language[];
const LONGEST_TEXT = 160;
const MINUTES = { quarter: 15, hour: 60, day: 24 * 60, week: 7 * 24 * 60 };
const SPANS = ["quarter", "hour", "day", "week"] as const;

export const announcing: Section = {
  name: "banner",
  icon: "horn",
  words: () => ({ title: t().adminBanner.title, hint: t().adminBanner.hint }),
  Screen: Announcing,
};

function Announcing({ onBack }: SectionProps) {
  const text = t().adminBanner;
  const shown = announced.value;
  const [texts, setTexts] = useState<Partial<Record<Language, string>>>(shown?.texts ?? {});
  const [span, setSpan] = useState<(typeof SPANS)[number]>("hour");
  const written = Object.fromEntries(LANGUAGES.map((each) => [each, texts[each]?.trim() ?? ""]));
  const post = () => attempt({ type: "admin_announce", texts: written, minutes: MINUTES[span] });
  return (
    <Page
      title={text.title}
      onBack={onBack}
      footer={
        <Button disabled={!Object.values(written).some(Boolean)} onClick={post}>
          {shown ? text.replace : text.post}
        </Button>
      }
    >
      {shown && (
        <Panel title={text.until(dayAndTime(shown.lapsesAt))}>
          {LANGUAGES.filter((each) => shown.texts[each]).map((each) => (
            <p key={each} class="announcing-shown" lang={each}>
              {shown.texts[each]}
            </p>
          ))}
          <Button kind="danger" onClick={() => attempt({ type: "admin_unannounce" })}>
            {text.takeDown}
          </Button>
        </Panel>
      )}
      <Panel title={text.text}>
        <p class="hint">{text.anyLanguage}</p>
        <Button kind="plain" onClick={() => setTexts(MAINTENANCE)}>
          {text.useMaintenance}
        </Button>
        {LANGUAGES.map((each) => (
          <label key={each} class="announcing-field" lang={each}>
            {LANGUAGE_NAMES[each]}
            <textarea
              rows={3}
              maxLength={LONGEST_TEXT}
              value={texts[each] ?? ""}
              onInput={({ currentTarget }) => setTexts({ ...texts, [each]: currentTarget.value })}
            />
          </label>
        ))}
        <Choice
          legend={text.howLong}
          options={SPANS}
          value={span}
          label={(each) => text.spans[each]}
          onChange={setSpan}
        />
      </Panel>
    </Page>
  );
}
