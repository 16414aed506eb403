import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/people";
import type { BlockedPerson } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/Icon";
import { Empty, Page, Panel } from "../../ui/layout/Page";
import { attempt, notify } from "../../ui/notice";
import { goHome } from "../seat/state";
import { ChallengeButton } from "./ChallengeButton";
import { named, PersonRow } from "./PersonRow";
import { useReporting } from "./report/reporting";
import { usePeople } from "./usePeople";

export function People() {
  const { known: text, blocking } = t();
  const [people, setPeople] = usePeople();
  const { people: known, blocked = [] } = people ?? {};
  const reporting = useReporting([...(known ?? []), ...blocked]);
  const [moved, setMoved] = useState<{ person: string } | null>(null);
  // The button that had the focus went with its row, so the focus follows the person.
  useLayoutEffect(() => {
    document.querySelector<HTMLElement>(`[data-person="${moved?.person}"] > :last-child`)?.focus();
  }, [moved]);

  async function change(type: "block" | "unblock", whom: BlockedPerson): Promise<void> {
    const changed = await attempt({ type, person: whom.person });
    if (!changed) return;
    setPeople(changed);
    notify(type === "block" ? blocking.blocked(named(whom)) : blocking.unblocked(named(whom)));
    setMoved({ person: whom.person });
  }

  return (
    <Page title={t().people.title} onBack={goHome} sheet={reporting.sheet}>
      <Panel title={text.title}>
        {!known?.length && <Empty icon="friends">{known ? text.nobody : t().loading}</Empty>}
        <ul class="rows">
          {known?.map((one) => (
            <PersonRow key={one.person} person={one}>
              <ChallengeButton person={one.person} name={one.name || t().people.unnamed} />
              <IconButton
                icon="block"
                label={blocking.block(named(one))}
                onClick={() => change("block", one)}
              />
            </PersonRow>
          ))}
        </ul>
      </Panel>
      {blocked.length > 0 && (
        <Panel title={blocking.title}>
          <ul class="rows">
            {blocked.map((one) => (
              <PersonRow key={one.person} person={one}>
                <Button
                  kind="small"
                  label={blocking.unblockOf(named(one))}
                  onClick={() => change("unblock", one)}
                >
                  {blocking.unblock}
                </Button>
              </PersonRow>
            ))}
          </ul>
        </Panel>
      )}
      {Boolean(known?.length || blocked.length) && <p class="hint page-note">{blocking.meaning}</p>}
      {reporting.button}
    </Page>
  );
}
