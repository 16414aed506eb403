import "../PersonRow.lazy.css";
import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/people";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/layout/Sheet";
import { attempt } from "../../../ui/notice";
import { isolated } from "../../../ui/text/isolated";
import { Name } from "../../../ui/text/Name";
import type { Reportable } from "./reportable";

export function ReportSheet({ people, onClose }: { people: Reportable[]; onClose?: () => void }) {
  const text = t().reporting;
  // A board may change meanwhile, and another name must not slip under the finger.
  const [listed] = useState(people);
  return (
    <Sheet title={t().people.report} onClose={onClose}>
      <p class="hint">{text.meaning}</p>
      <ul class="rows" aria-live="polite">
        {listed.map((one, index) => (
          <Row key={index} {...one} />
        ))}
      </ul>
      <Button kind="plain" onClick={onClose}>
        {t().close}
      </Button>
    </Sheet>
  );
}

/** The button stays once it has done its work, so that it keeps the focus. */
function Row({ name, person }: Reportable) {
  const text = t().reporting;
  const [reported, setReported] = useState(false);
  const action = reported ? text.reported : text.report;
  async function report(): Promise<void> {
    if (reported || !(await attempt({ type: "report_name", person }, text.refusals))) return;
    setReported(true);
  }
  return (
    <li class="person">
      <p>
        <bdi>
          <Name name={name} />
        </bdi>
      </p>
      <Button kind="small" label={`${action}: ${isolated(name)}`} onClick={report}>
        {action}
      </Button>
    </li>
  );
}
