// What is on each person's screen, and whose screens are on the page.
import { computed, type Signal, signal } from "@preact/signals";
import { language } from "../i18n";
import type { Answers, Chat, ClientMessage } from "../protocol.gen";
import { Refused, request } from "./connection";
import { stored } from "./stored";
import { wide } from "./theme";
import { chatsOf, people } from "./world";

const TOAST_MS = 5000;

export interface Draft {
  text: string;
  replyTo?: number;
  /** People with no username who were picked from the list of mentions. */
  mentioned?: number[];
}

interface Picker {
  chats: Chat[];
  pick: (chat: number | null) => void;
}

type ByPerson<Value> = Record<number, Value | undefined>;

export const sideBySide = stored("sideBySide", true);
const lastUsed = stored<number[]>("lastUsed", []);
const openChats = stored<ByPerson<number>>("openChats", {});
const drafts = stored<Record<string, Draft>>("drafts", {});

export const toasts = signal<ByPerson<{ text: string }>>({});
export const alerts = signal<ByPerson<string>>({});
export const pickers = signal<ByPerson<Picker>>({});
/** Whether the Mini App hides the person's chat. */
export const covered = signal<ByPerson<boolean>>({});
/** The person whose text box is to take the focus. */
export const typist = signal<number | null>(null);

export function put<Value>(record: Signal<ByPerson<Value>>, person: number, value?: Value): void {
  if (record.peek()[person] !== value) record.value = { ...record.peek(), [person]: value };
}

/** The people on the page, the last used first. */
export const shown = computed(() => {
  const everyone = people.value.map(({ id }) => id);
  const order = new Set([...lastUsed.value.filter((id) => everyone.includes(id)), ...everyone]);
  return [...order].slice(0, wide.value && sideBySide.value ? 2 : 1);
});

// A newcomer starts as someone who speaks the page's language, so the bot answers in it too.
people.subscribe((everyone) => {
  const speaker = everyone.find((person) => person.language === language.peek());
  if (speaker && !lastUsed.peek().length) lastUsed.value = [speaker.id];
});

export function showPerson(person: number): void {
  if (shown.value[0] !== person) lastUsed.value = [...new Set([person, ...shown.value])];
}

export function openChatOf(person: number): Chat | undefined {
  const own = chatsOf(person);
  return own.find(({ id }) => id === openChats.value[person]) ?? own[0];
}

export function showChat(person: number, chat: number): void {
  put(openChats, person, chat);
}

export function draftOf(person: number, chat: number): Draft {
  return drafts.value[`${person} ${chat}`] ?? { text: "" };
}

export function editDraft(person: number, chat: number, change: Partial<Draft>): void {
  drafts.value = {
    ...drafts.value,
    [`${person} ${chat}`]: { ...draftOf(person, chat), ...change },
  };
}

/** Opens the chat with this text in its box, ready to be sent. */
export function setDraft(person: number, chat: number, text: string): void {
  showChat(person, chat);
  editDraft(person, chat, { text, replyTo: undefined });
  typist.value = person;
}

export function toast(person: number, text: string): void {
  const shownToast = { text };
  put(toasts, person, shownToast);
  setTimeout(() => toasts.value[person] === shownToast && put(toasts, person), TOAST_MS);
}

/** Asks the person for one of their chats, or of the `allowed` ones. */
export async function pickChat(person: number, allowed?: number[]): Promise<number | null> {
  const chats = chatsOf(person).filter(({ id }) => allowed?.includes(id) ?? true);
  const chat = await new Promise<number | null>((pick) => put(pickers, person, { chats, pick }));
  put(pickers, person);
  return chat;
}

/** Like `request`, but a refusal becomes the person's toast, and gives null. */
export async function attempt<Request extends ClientMessage>(
  message: Request,
): Promise<Answers[Request["type"]] | null> {
  try {
    return await request(message);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(message.person, error.message);
    return null;
  }
}
