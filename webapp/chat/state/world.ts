// The people and their chats, as the server last described them.
import { computed, signal } from "@preact/signals";
import type { Chat, Person, Span, State } from "../protocol.gen";

export const world = signal<State | null>(null);

export const people = computed(() => world.value?.people ?? []);
export const chats = computed(() => world.value?.chats ?? []);
export const bot = computed(() => world.value?.bot ?? { id: 0, name: "", username: "" });
export const group = computed(() => chats.value.find(({ kind }) => kind === "group"));

export function personById(id: number): Person | undefined {
  return people.value.find((person) => person.id === id);
}

export function senderName(id: number): string {
  return (personById(id) ?? bot.value).name;
}

/** The group comes first. */
export function chatsOf(person: number): Chat[] {
  return chats.value
    .filter(({ members }) => members.includes(person))
    .sort((a, b) => Number(b.kind === "group") - Number(a.kind === "group"));
}

export function plainText(spans: Span[]): string {
  return spans.map(({ text }) => text).join("");
}
