// What the text box offers for the text so far: commands, people to mention, or inline results.
import { useEffect, useState } from "preact/hooks";
import { t } from "../i18n";
import { addressed, type Reader } from "../messages/taps";
import { follow } from "../phone";
import type { InlineResults, Mention } from "../protocol.gen";
import { online, request } from "../state/connection";
import { attempt, type Draft, draftOf, editDraft } from "../state/panes";
import { bot, people, personById } from "../state/world";

const TYPING_PAUSE_MS = 200;

export interface Suggestion {
  title: string;
  detail: string;
  avatar?: number;
  /** What Tab leaves in the box, if choosing does more than that. */
  completion?: string;
  choose: () => void;
}

export function commandsFor(
  { person, chat }: Reader,
  typed: string,
  send: (text: string) => void,
): Suggestion[] {
  return (personById(person)?.commands ?? [])
    .map(({ command, description }) => ({ title: `/${command}`, detail: description }))
    .filter(({ title }) => typed && title.startsWith(typed.toLowerCase()))
    .map(({ title, detail }) => ({
      title,
      detail,
      completion: `${addressed(title, chat)} `,
      choose: () => send(addressed(title, chat)),
    }));
}

const folded = (name: string) => name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

export function mentionsFor({ person, chat }: Reader): Suggestion[] {
  const { text, mentioned = [] } = draftOf(person, chat.id);
  const typed = text.match(/(?:^|\s)@([\p{L}\d_]*)$/u)?.[1];
  if (typed === undefined) return [];
  const before = text.slice(0, -typed.length - 1);
  const others = people.value.filter(({ id }) => id !== person && chat.members.includes(id));
  return [...(before ? [] : [bot.value]), ...others]
    .filter(({ name, username }) =>
      [name, username ?? name].some((word) => folded(word).startsWith(folded(typed))),
    )
    .map(({ id, name, username }) => ({
      title: username ? `@${username}` : name,
      detail: id === bot.value.id ? t().composer.inlineHint : username ? name : "",
      avatar: id,
      choose: () =>
        editDraft(person, chat.id, {
          text: `${before}${username ? `@${username}` : name} `,
          mentioned: username ? mentioned : [...new Set([...mentioned, id])],
        }),
    }));
}

/** Where the names of those who were picked still stand in the text. */
export function mentionsIn(text: string, { mentioned = [] }: Draft): Mention[] {
  return people.value
    .filter(({ id, name }) => mentioned.includes(id) && text.includes(name))
    .map(({ id, name }) => ({ person: id, offset: text.indexOf(name), length: name.length }));
}

interface Inline {
  results: Suggestion[];
  note?: string;
}

/** Null unless the text begins with the bot's name and a space. */
export function useInline({ person, chat }: Reader, onPicked: () => void): Inline | null {
  const { text } = draftOf(person, chat.id);
  const prefix = `@${bot.value.username} `.toLowerCase();
  const query = text.toLowerCase().startsWith(prefix)
    ? text.slice(prefix.length, prefix.length + 256)
    : null;
  const [answer, setAnswer] = useState<InlineResults | Error>();

  useEffect(() => {
    if (query === null) return;
    let current = true;
    const timer = setTimeout(async () => {
      const asked = request({ type: "inline_query", person, chat: chat.id, query });
      const result = await asked.catch((error: Error) => error);
      if (current) setAnswer(result);
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
      setAnswer(undefined);
    };
  }, [query, online.value]);

  if (query === null) return null;
  if (!answer) return { results: [], note: t().composer.searching };
  if (answer instanceof Error) return { results: [], note: answer.message };
  const { query_id, results, button } = answer;
  const offers = results.map(
    ({ id, title, description }): Suggestion => ({
      title,
      detail: description,
      avatar: bot.value.id,
      choose: () => {
        onPicked();
        attempt({ type: "pick", person, chat: chat.id, query_id, result: id });
      },
    }),
  );
  if (button) {
    const choose = () => follow(person, chat.id, button.value);
    offers.unshift({ title: button.text, detail: "", choose });
  }
  return { results: offers, note: offers.length ? undefined : t().composer.noResults };
}
