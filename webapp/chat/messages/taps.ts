// What a tap on a message's text or button does.
import { t } from "../i18n";
import { follow } from "../phone";
import { apps } from "../phone/apps";
import type { Button, Chat, ChatMessage, Span } from "../protocol.gen";
import {
  alerts,
  attempt,
  pickChat,
  put,
  setDraft,
  showChat,
  showPerson,
  toast,
} from "../state/panes";
import { tableOf, tick } from "../state/progress";
import { bot, personById } from "../state/world";

/** Who is looking at which chat. */
export interface Reader {
  person: number;
  chat: Chat;
}

/** In a group a client adds the bot's name, so that the bot hears of it in privacy mode. */
export function addressed(command: string, chat: Chat): string {
  return chat.kind === "group" && !command.includes("@")
    ? `${command}@${bot.value.username}`
    : command;
}

export function tapSpan({ person, chat }: Reader, span: Span): void {
  if (span.command !== null) {
    attempt({ type: "say", person, chat: chat.id, text: addressed(span.text, chat) });
  } else if (span.person !== null) {
    if (personById(span.person)) showPerson(span.person);
    else showChat(person, person);
  } else if (span.url !== null) {
    follow(person, chat.id, span.url);
  } else {
    copy(person, span.text);
  }
}

export async function tapButton(
  { person, chat }: Reader,
  message: ChatMessage,
  button: Button,
): Promise<void> {
  const { kind, value } = button;
  switch (kind) {
    case "callback":
      return press(person, chat.id, message.id, value);
    case "copy":
      return copy(person, value);
    case "url":
    case "web_app": {
      const before = apps.value[person];
      await follow(person, chat.id, kind === "url" ? value : { web_app: { url: value } });
      if (tableOf(button) && apps.value[person] !== before) tick("open");
      return;
    }
    case "inline":
    case "inline_here": {
      const target = kind === "inline" ? await pickChat(person) : chat.id;
      if (target !== null) setDraft(person, target, `@${bot.value.username} ${value}`);
    }
  }
}

async function press(person: number, chat: number, message: number, data: string): Promise<void> {
  const answer = await attempt({ type: "press", person, chat, message, data });
  if (answer?.text && answer.alert) put(alerts, person, answer.text);
  else if (answer?.text) toast(person, answer.text);
  if (answer?.url) follow(person, chat, answer.url);
}

async function copy(person: number, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(person, t().message.copied);
  } catch {
    toast(person, t().message.notCopied);
  }
}
