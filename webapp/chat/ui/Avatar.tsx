import "./ui.css";
import type { Chat } from "../protocol.gen";
import { bot, people, personById } from "../state/world";
import { Icon } from "./Icon";

/** The class that gives a person, or the bot, their colour. */
export function toneOf(sender: number): string {
  const place = people.value.findIndex(({ id }) => id === sender);
  return place < 0 ? "tone-bot" : `tone-${place % 4}`;
}

export function Avatar({ of }: { of: number }) {
  return (
    <span class={`avatar ${toneOf(of)}`} aria-hidden="true">
      {personById(of)?.name[0] ?? "7"}
    </span>
  );
}

export function ChatAvatar({ chat }: { chat: Chat }) {
  if (chat.kind === "private") return <Avatar of={bot.value.id} />;
  return (
    <span class="avatar tone-group" aria-hidden="true">
      <Icon name="group" />
    </span>
  );
}
