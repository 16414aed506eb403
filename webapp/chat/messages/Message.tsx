import "./Message.css";
import { language, t } from "../i18n";
import type { ChatMessage } from "../protocol.gen";
import { editDraft, setDraft, typist } from "../state/panes";
import { mentions } from "../state/unread";
import { bot, plainText, senderName } from "../state/world";
import { Avatar, toneOf } from "../ui/Avatar";
import { IconButton } from "../ui/Icon";
import { Keyboard } from "./Keyboard";
import { Text } from "./Text";
import { type Reader, tapButton, tapSpan } from "./taps";

interface Props {
  reader: Reader;
  message: ChatMessage;
  /** The message before it has the same sender. */
  continues: boolean;
  onJump: (message: number) => void;
}

export function Message({ reader, message, continues, onJump }: Props) {
  if (message.service) return <p class="service">{t().message.writeAccess}</p>;

  const { person, chat } = reader;
  const own = message.sender === person;
  const signed = chat.kind === "group" && !own;
  const quoted = chat.messages.find(({ id }) => id === message.reply_to);
  const handle = `@${bot.value.username}`;
  const date = new Date(message.date * 1000);
  const reply = () => {
    editDraft(person, chat.id, { replyTo: message.id });
    typist.value = person;
  };
  const classes = [
    "message",
    own && "own",
    signed && "signed",
    continues && "continues",
    !own && mentions(person, chat, message) && "mentions",
  ];
  return (
    <article class={classes.filter(Boolean).join(" ")} data-message={message.id}>
      {signed && !continues && <Avatar of={message.sender} />}
      <div class={message.buttons.length ? "message-body with-keyboard" : "message-body"}>
        <div class="bubble">
          <p class="byline">
            <b class={signed && !continues ? toneOf(message.sender) : "spoken"}>
              {senderName(message.sender)}{" "}
            </b>
            {message.via_bot && (
              <button type="button" onClick={() => setDraft(person, chat.id, `${handle} `)}>
                {t().message.via} {handle}
              </button>
            )}
          </p>
          {quoted && (
            <button type="button" class="quoting" onClick={() => onJump(quoted.id)}>
              <Quote message={quoted} title={senderName(quoted.sender)} />
            </button>
          )}
          {message.reply_to !== null && !quoted && (
            <p class="quote tone-group">{t().message.gone}</p>
          )}
          {message.photo && (
            <a class="photo" href={message.photo.path} target="_blank" rel="noreferrer">
              <img
                src={message.photo.path}
                width={message.photo.width}
                height={message.photo.height}
                alt={t().message.photo}
              />
            </a>
          )}
          <Text spans={message.spans} onTap={(span) => tapSpan(reader, span)} />
          <time dateTime={date.toISOString()}>
            {date.toLocaleTimeString(language.value, { timeStyle: "short", hourCycle: "h23" })}
          </time>
        </div>
        {message.buttons.length > 0 && (
          <Keyboard rows={message.buttons} onTap={(button) => tapButton(reader, message, button)} />
        )}
      </div>
      <IconButton icon="reply" label={t().message.reply} onClick={reply} />
    </article>
  );
}

export function Quote({ message, title }: { message: ChatMessage; title: string }) {
  return (
    <span class={`quote ${toneOf(message.sender)}`}>
      <b class="clipped">{title}</b>
      <span class="clipped">{plainText(message.spans)}</span>
    </span>
  );
}
