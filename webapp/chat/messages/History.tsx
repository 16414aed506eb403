import "./History.css";
import { Fragment } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { covered } from "../state/panes";
import { markRead, unreadIn } from "../state/unread";
import { bot, personById } from "../state/world";
import { Avatar, ChatAvatar } from "../ui/Avatar";
import { Icon } from "../ui/Icon";
import { Unread } from "../ui/Unread";
import { Message } from "./Message";
import { Text } from "./Text";
import { type Reader, tapSpan } from "./taps";

const NEAR_THE_END_PX = 60;

/** The box is laid out from the bottom, so it stays at the latest message until it is scrolled. */
export function History({ reader }: { reader: Reader }) {
  const { person, chat } = reader;
  const box = useRef<HTMLDivElement>(null);
  const [atEnd, setAtEnd] = useState(true);
  const [firstUnread] = useState(() => unreadIn(person, chat)[0]?.id);

  const reading = atEnd && !covered.value[person];
  useEffect(() => {
    if (reading) markRead(person, chat);
  }, [reading, person, chat]);

  const toEnd = () => box.current?.scrollTo({ top: 0 });
  const last = chat.messages[chat.messages.length - 1];
  useLayoutEffect(() => {
    if (atEnd || last?.sender === person) toEnd();
  }, [last?.id]);

  const jump = (id: number) => {
    const target = box.current?.querySelector(`[data-message="${id}"]`);
    target?.scrollIntoView({ block: "nearest" });
    target?.animate({ opacity: [0.3, 1] }, 700);
  };
  return (
    <div class="history">
      <div
        class="history-box"
        role="log"
        aria-label={t().chat.messages(chat.title)}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrow keys scroll it
        tabIndex={0}
        ref={box}
        onScroll={({ currentTarget }) => setAtEnd(currentTarget.scrollTop > -NEAR_THE_END_PX)}
      >
        <div class="history-list">
          {chat.messages.map((message, index) => {
            const before = chat.messages[index - 1];
            const divided = before && message.id === firstUnread;
            const continues = !divided && before?.sender === message.sender;
            return (
              <Fragment key={message.id}>
                {divided && <p class="unread-line">{t().chat.unreadBelow}</p>}
                <Message reader={reader} message={message} continues={continues} onJump={jump} />
              </Fragment>
            );
          })}
        </div>
        {!last && <Welcome reader={reader} />}
      </div>
      {!atEnd && (
        <button type="button" class="to-end" aria-label={t().chat.latest} onClick={toEnd}>
          <Icon name="down" />
          <Unread person={person} chats={[chat]} />
        </button>
      )}
    </div>
  );
}

const PLAY = { text: "/play", command: "/play", styles: [], url: null, person: null };

function Welcome({ reader }: { reader: Reader }) {
  const { person, chat } = reader;
  if (chat.kind === "private") {
    return (
      <div class="welcome">
        <Avatar of={bot.value.id} />
        <b>{t().chat.aboutBot}</b>
        <p>{personById(person)?.bot_description}</p>
      </div>
    );
  }
  return (
    <div class="welcome">
      <ChatAvatar chat={chat} />
      <b>{chat.title}</b>
      <p>
        {t().chat.emptyGroup} <Text spans={[PLAY]} onTap={(span) => tapSpan(reader, span)} />.
      </p>
    </div>
  );
}
