import "./People.css";
import { t } from "../i18n";
import type { Person } from "../protocol.gen";
import { attempt, shown, showPerson, sideBySide } from "../state/panes";
import { wide } from "../state/theme";
import { chatsOf, people, world } from "../state/world";
import { Avatar, toneOf } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { Switch } from "../ui/Switch";
import { Unread } from "../ui/Unread";

export function People() {
  const [me] = shown.value;
  return (
    <nav class="people" aria-labelledby="people-title">
      <h2 id="people-title">{t().people}</h2>
      {people.value.map((person) => (
        <button
          key={person.id}
          type="button"
          class={`person ${toneOf(person.id)}`}
          aria-current={shown.value.includes(person.id)}
          onClick={() => showPerson(person.id)}
        >
          <Avatar of={person.id} />
          <span class="person-name">
            <b class="clipped">{person.name}</b> <small class="clipped">{status(person)}</small>
          </span>
          <Unread person={person.id} chats={chatsOf(person.id)} />
        </button>
      ))}
      {me !== undefined && Boolean(world.value?.yet_to_come) && (
        <button
          type="button"
          class="regular"
          title={t().bringRegular}
          onClick={() => attempt({ type: "bring_regular", person: me })}
        >
          <Icon name="plus" />
          <span class={wide.value ? undefined : "spoken"}>{t().bringRegular}</span>
        </button>
      )}
      {wide.value && (
        <Switch
          label={t().sideBySide}
          on={sideBySide.value}
          onChange={(on) => {
            sideBySide.value = on;
          }}
        />
      )}
    </nav>
  );
}

function status({ self_playing, blocked, started, language }: Person): string {
  const texts = t().person;
  const state = self_playing
    ? texts.selfPlaying
    : blocked
      ? texts.blocked
      : !started && texts.notStarted;
  return [language.toUpperCase(), state].filter(Boolean).join(" · ");
}
