import "./Admin.lazy.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/lazy/admin/page";
import { Icon } from "../../ui/controls/Icon";
import { Page } from "../../ui/layout/Page";
import { focusScreen } from "../../ui/navigation/focus";
import { goHome } from "../seat/state";
import { announcing } from "./announcement/Announcing";
import { counts } from "./counts/Counts";
import { errors } from "./errors/Errors";
import { reports } from "./reports/Reports";
import type { Section } from "./section";
import { openSection, section } from "./state";
import { status } from "./status/Status";

const SECTIONS: Section[] = [counts, status, reports, errors, announcing];

export function Admin() {
  const open = SECTIONS.find(({ name }) => name === section.value);
  useEffect(focusScreen, [open]);
  if (open) return <open.Screen onBack={() => openSection()} />;
  return (
    <Page title={t().admin.title} onBack={goHome}>
      <div class="panel">
        <ul class="rows admin-sections">
          {SECTIONS.map(({ name, icon, words }) => (
            <li key={name}>
              <button type="button" onClick={() => openSection(name)}>
                <Icon name={icon} />
                <span>
                  <strong>{words().title}</strong> <span class="hint">{words().hint}</span>
                </span>
                <Icon name="next" />
              </button>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
