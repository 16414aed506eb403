// Which of the things to try have happened. The bot's own messages are the evidence.
import { effect } from "@preact/signals";
import type { Button, ChatMessage } from "../protocol.gen";
import { stored } from "./stored";
import { bot, chats, group, people, plainText } from "./world";

export const STEPS = ["play", "join", "open", "quick", "inline", "four"] as const;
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

function evidence(): Partial<Record<Step, boolean>> {
  const aboutTables = chats.value
    .flatMap(({ messages }) => messages)
    .map((message) => ({
      code: message.buttons.flat().map(tableOf).find(Boolean),
      names: namedIn(message),
      inline: message.via_bot,
    }))
    .filter(({ code }) => code);
  // An invitation names everyone at its table, but each search has a message of its own.
  const searches = aboutTables.filter(({ names, inline }) => names.length === 1 && !inline);
  return {
    play: group.value?.messages.some((sent) => sent.sender === bot.value.id && offersSeat(sent)),
    join: aboutTables.some(({ names }) => names.length >= 2),
    quick: searches.some((a) =>
      searches.some((b) => a.code === b.code && a.names[0] !== b.names[0]),
    ),
    inline: aboutTables.some(({ inline }) => inline),
    four: aboutTables.some(({ names }) => names.length === 4),
  };
}

export function followProgress(): void {
  effect(() => {
    const happened = evidence();
    for (const step of STEPS) if (happened[step]) tick(step);
  });
}
