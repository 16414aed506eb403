// Which of the things to try have happened. The bot's own messages are the evidence.
import { effect } from "@preact/signals";
import type { Button, Chat, ChatMessage } from "../protocol.gen";
import { stored } from "./stored";
import { bot, chats, group, people, plainText } from "./world";

export const STEPS = [
  "play",
  "join",
  "open",
  "quick",
  "challenge",
  "inline",
  "four",
  "evening",
] as const;
export type Step = (typeof STEPS)[number];

export const done = stored<Step[]>("done", []);

export function tick(step: Step): void {
  if (!done.peek().includes(step)) done.value = [...done.peek(), step];
}

/** The code of the table that a button leads to or acts on. */
export function tableOf({ value }: Button): string | undefined {
  return value.match(/(?:^seat:\w+:|[?&](?:startapp|table)=)([A-Z0-9]{8})$/)?.[1];
}

export function namedIn({ spans }: ChatMessage): number[] {
  const text = plainText(spans);
  return people.value.filter(({ name }) => text.includes(name)).map(({ id }) => id);
}

export function offersSeat({ buttons }: ChatMessage): boolean {
  return buttons.flat().some(({ value }) => value.startsWith("seat:join:"));
}

/** Such a message also names people who have not sat down. */
function awaitsAnswer({ buttons }: ChatMessage): boolean {
  return buttons.flat().some(({ value }) => /^(seat:)?decline\b/.test(value));
}

function codeIn({ buttons }: ChatMessage): string | undefined {
  return buttons.flat().map(tableOf).find(Boolean);
}

/** Each /quick in a chat, with the table that the bot's answer to it has come to show. */
function searchesIn({ messages }: Chat): { person: number; code?: string }[] {
  return messages
    .filter(({ spans }) => /^\/quick\b/i.test(plainText(spans)))
    .map(({ id, sender }) => {
      const answer = messages.find(
        (later) =>
          later.id > id && later.sender === bot.value.id && namedIn(later).join() === `${sender}`,
      );
      return { person: sender, code: answer && codeIn(answer) };
    });
}

/** Whether the bot has answered this /play with a table for its sender and the one replied to. */
function isChallenge(command: ChatMessage, messages: ChatMessage[]): boolean {
  const replied = messages.find(({ id }) => id === command.reply_to);
  if (!replied || replied.sender === command.sender) return false;
  return messages.some(
    (later) =>
      later.id > command.id &&
      codeIn(later) &&
      [command, replied].every(({ sender }) => namedIn(later).includes(sender)),
  );
}

function evidence(): Partial<Record<Step, boolean>> {
  const aboutTables = chats.value.flatMap(({ messages }) => messages).filter(codeIn);
  const seatings = aboutTables.filter((message) => !awaitsAnswer(message));
  const matched = chats.value.flatMap(searchesIn).filter(({ code }) => code);
  // Someone who accepts an offer keeps the answer that shows their game with the computer.
  const isAt = (person: number, code?: string) =>
    seatings.some((message) => codeIn(message) === code && namedIn(message).includes(person));
  const inGroup = group.value?.messages ?? [];
  const commands = inGroup.filter(({ spans }) => /^\/play\b/i.test(plainText(spans)));
  const [asked] = commands;
  return {
    // The invitation may be full by the time that this page sees it.
    play: asked && inGroup.some((sent) => sent.id > asked.id && !sent.via_bot && codeIn(sent)),
    join: seatings.some((message) => namedIn(message).length >= 2),
    quick: matched.some((a) =>
      matched.some((b) => a.person !== b.person && (a.code === b.code || isAt(a.person, b.code))),
    ),
    challenge: commands.some((command) => isChallenge(command, inGroup)),
    inline: aboutTables.some(({ via_bot }) => via_bot),
    four: seatings.some((message) => namedIn(message).length === 4),
    evening: inGroup.some(({ photo }) => photo), // The podium is the bot's only picture.
  };
}

export function followProgress(): void {
  effect(() => {
    const happened = evidence();
    for (const step of STEPS) if (happened[step]) tick(step);
  });
}
