import type { Chat, ChatMessage } from "../protocol.gen";
import { stored } from "./stored";

// The last id read. Ids only grow, across restarts too.
const read = stored<Record<string, number>>("read", {});

export function unreadIn(person: number, chat: Chat): ChatMessage[] {
  const last = read.value[`${person} ${chat.id}`] ?? 0;
  return chat.messages.filter(({ id, sender }) => id > last && sender !== person);
}

export function markRead(person: number, chat: Chat): void {
  const last = unreadIn(person, chat).pop();
  if (last) read.value = { ...read.value, [`${person} ${chat.id}`]: last.id };
}

/** In a group, a reply to someone counts as a mention of them. */
export function mentions(person: number, chat: Chat, message: ChatMessage): boolean {
  const quoted = chat.messages.find(({ id }) => id === message.reply_to);
  return (
    chat.kind === "group" &&
    (quoted?.sender === person || message.spans.some((span) => span.person === person))
  );
}
