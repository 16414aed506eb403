import { t } from "../../i18n/lazy/people";
import { Button } from "../../ui/controls/Button";
import { Empty } from "../../ui/layout/Page";
import { Sheet } from "../../ui/layout/Sheet";
import { attempt } from "../../ui/notice";
import { named, PersonRow } from "./PersonRow";
import { usePeople } from "./usePeople";

/** The host picks someone they have played for a free seat. */
export function CallSheet({ table, onClose }: { table: string; onClose: () => void }) {
  const text = t().calling;
  const [people] = usePeople(table);
  const known = people?.people;

  async function call(person: string): Promise<void> {
    if (await attempt({ type: "challenge", person, table }, t().people.refusals)) onClose();
  }

  return (
    <Sheet title={text.title} onClose={onClose}>
      {known?.length ? (
        <p class="hint">{text.keeps}</p>
      ) : (
        <Empty icon="friends">{known ? text.nobody : t().loading}</Empty>
      )}
      <ul class="rows">
        {known?.map((one) => (
          <PersonRow key={one.person} person={one}>
            <Button kind="small" label={text.callOf(named(one))} onClick={() => call(one.person)}>
              {text.call}
            </Button>
          </PersonRow>
        ))}
      </ul>
      <Button kind="plain" onClick={onClose}>
        {t().close}
      </Button>
    </Sheet>
  );
}
