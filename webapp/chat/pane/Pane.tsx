import "./Pane.css";
import { useCallback, useState } from "preact/hooks";
import { Composer } from "../composer/Composer";
import { Start } from "../composer/Start";
import { t } from "../i18n";
import { History } from "../messages/History";
import { Phone } from "../phone";
import type { Chat, Person } from "../protocol.gen";
import { covered, openChatOf, put, showChat, shown, showPerson } from "../state/panes";
import { chatsOf } from "../state/world";
import { Avatar, ChatAvatar, toneOf } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { Unread } from "../ui/Unread";
import { Notices } from "./Notices";
import { Settings } from "./Settings";

/** One person's phone. It stays mounted while hidden, or their Mini App would reload. */
export function Pane({ person }: { person: Person }) {
  const { id, name } = person;
  const [settings, setSettings] = useState(false);
  const covers = useCallback((hides: boolean) => put(covered, id, hides), [id]);
  const active = shown.value.includes(id);
  const chat = openChatOf(id);
  return (
    <section
      class={`pane ${toneOf(id)}`}
      aria-label={name}
      data-person={name}
      hidden={!active}
      onFocusIn={() => showPerson(id)}
    >
      <div class="messenger">
        {active && chat && (
          <div class="messenger" inert={covered.value[id]}>
            <Header person={person} open={chat} onSettings={() => setSettings(true)} />
            <Conversation key={chat.id} person={person} chat={chat} />
          </div>
        )}
      </div>
      <Phone person={id} active={active} covers={covers} />
      {settings && <Settings person={person} onClose={() => setSettings(false)} />}
      <Notices person={id} />
    </section>
  );
}

function Header({
  person,
  open,
  onSettings,
}: {
  person: Person;
  open: Chat;
  onSettings: () => void;
}) {
  return (
    <div class="pane-header">
      <nav aria-label={t().chat.chats(person.name)}>
        {chatsOf(person.id).map((chat) => (
          <button
            key={chat.id}
            type="button"
            class="chat-tab"
            aria-current={chat.id === open.id}
            onClick={() => showChat(person.id, chat.id)}
          >
            <ChatAvatar chat={chat} />
            <span class="chat-name">
              <b class="clipped">{chat.title}</b>{" "}
              <small>{chat.kind === "group" ? t().chat.group : t().chat.bot}</small>
            </span>
            <Unread person={person.id} chats={[chat]} />
          </button>
        ))}
      </nav>
      <button
        type="button"
        class="owner"
        aria-label={t().person.settings(person.name)}
        aria-haspopup="dialog"
        onClick={onSettings}
      >
        <Avatar of={person.id} />
        <b>{person.name}</b>
        <Icon name="down" />
      </button>
    </div>
  );
}

function Conversation({ person, chat }: { person: Person; chat: Chat }) {
  const reader = { person: person.id, chat };
  const closed =
    chat.kind === "private" && (person.blocked || !(person.started || person.may_write));
  return (
    <>
      <History reader={reader} />
      {closed ? <Start person={person} /> : <Composer reader={reader} />}
    </>
  );
}
