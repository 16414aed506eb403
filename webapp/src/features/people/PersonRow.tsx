import "./PersonRow.lazy.css";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n/lazy/people";
import type { BlockedPerson, Person } from "../../net/protocol";
import { isolated } from "../../ui/text/isolated";
import { Name } from "../../ui/text/Name";

interface Props {
  person: Person | BlockedPerson;
  /** What can be done about this person. */
  children: ComponentChildren;
}

export function PersonRow({ person, children }: Props) {
  return (
    <li class="person" data-person={person.person}>
      <p>
        <bdi>
          <Name name={person.name || t().people.unnamed} />
        </bdi>
        {"wins" in person && <span class="hint">{headToHead(person)}</span>}
      </p>
      {children}
    </li>
  );
}

export function named({ name }: BlockedPerson): string {
  return isolated(name || t().people.unnamed);
}

function headToHead({ wins, losses, played }: Person): string {
  const text = t().known;
  if (!wins && !losses) return text.together(played);
  const score = `${wins}\u00a0:\u00a0${losses}`;
  if (wins === losses) return text.level(score);
  return wins > losses ? text.ahead(score) : text.behind(score);
}
