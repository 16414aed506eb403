import "./Composer.css";
import { useEffect, useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { Quote } from "../messages/Message";
import type { Reader } from "../messages/taps";
import { follow } from "../phone";
import { attempt, covered, type Draft, draftOf, editDraft, toast, typist } from "../state/panes";
import { personById, senderName } from "../state/world";
import { Avatar } from "../ui/Avatar";
import { Icon, IconButton } from "../ui/Icon";
import { commandsFor, mentionsFor, mentionsIn, useInline } from "./suggestions";

const LONGEST = 4096;
const EMPTY: Draft = { text: "", replyTo: undefined, mentioned: [] };

export function Composer({ reader }: { reader: Reader }) {
  const { person, chat } = reader;
  const box = useRef<HTMLTextAreaElement>(null);
  const listId = useId();
  const [menu, setMenu] = useState(false);
  const [dismissed, setDismissed] = useState<string>();
  const [active, setActive] = useState(-1);

  const draft = draftOf(person, chat.id);
  const edit = (change: Partial<Draft>) => editDraft(person, chat.id, change);
  const quoted = chat.messages.find(({ id }) => id === draft.replyTo);

  const send = async (typed: string) => {
    const text = typed.trim();
    if (!text) return;
    if (text.length > LONGEST) return toast(person, t().composer.tooLong(LONGEST));
    // A command from the menu leaves a half-written message alone.
    edit(menu && typed !== draft.text ? { replyTo: undefined } : EMPTY);
    setMenu(false);
    const mentions = mentionsIn(text, draft);
    const sent = await attempt({
      type: "say",
      person,
      chat: chat.id,
      text,
      mentions,
      reply_to: quoted?.id,
    });
    if (!sent && !draftOf(person, chat.id).text) edit(draft);
  };

  const inline = useInline(reader, () => edit(EMPTY));
  const offered = menu
    ? commandsFor(reader, "/", send)
    : (inline?.results ?? [...commandsFor(reader, draft.text, send), ...mentionsFor(reader)]);
  const suggestions = menu || dismissed !== draft.text ? offered : [];

  useLayoutEffect(() => {
    setActive(-1);
    if (!box.current) return;
    box.current.style.height = "0";
    box.current.style.height = `${box.current.scrollHeight}px`;
  }, [draft.text, menu]);
  useEffect(() => {
    document.getElementById(`${listId}-${active}`)?.scrollIntoView({ block: "nearest" });
  }, [active]);
  useEffect(() => {
    if (typist.value !== person || covered.value[person]) return;
    typist.value = null;
    box.current?.focus();
  }, [typist.value, covered.value[person]]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || event.shiftKey) return;
    const { key } = event;
    const count = suggestions.length;
    const [chosen, nearest] = [suggestions[active], suggestions[active] ?? suggestions[0]];
    if (key === "Enter") {
      if (chosen) chosen.choose();
      else send(draft.text);
    } else if (key === "Tab" && nearest && !menu && !inline) {
      if (nearest.completion) edit({ text: nearest.completion });
      else nearest.choose();
    } else if (key === "ArrowDown" && count) setActive((active + 1) % count);
    else if (key === "ArrowUp" && count) setActive((Math.max(active, 0) + count - 1) % count);
    else if (key === "Escape" && count) {
      setMenu(false);
      setDismissed(draft.text);
    } else if (key === "Escape") edit({ replyTo: undefined });
    else return;
    event.preventDefault();
  };

  const menuButton = chat.kind === "private" && personById(person)?.menu_button;
  const label = t().composer.label(senderName(person));
  const andFocus = (action: () => void) => () => {
    action();
    box.current?.focus();
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only keeps the focus in the text box
    <div
      class="composer"
      onMouseDown={(event) => event.target !== box.current && event.preventDefault()}
    >
      <div class="suggestions">
        <p role="status">{!menu && inline?.note}</p>
        <div
          role="listbox"
          id={listId}
          aria-label={t().composer.suggestions}
          hidden={!suggestions.length}
        >
          {suggestions.map(({ title, detail, avatar, choose }, index) => (
            <button
              key={title}
              type="button"
              role="option"
              id={`${listId}-${index}`}
              tabIndex={-1}
              aria-selected={index === active}
              onClick={andFocus(choose)}
            >
              {avatar !== undefined && <Avatar of={avatar} />}
              <span>
                <b>{title}</b> <span>{detail}</span>
              </span>
            </button>
          ))}
        </div>
      </div>
      {quoted && (
        <div class="replying">
          <Quote message={quoted} title={t().composer.replyingTo(senderName(quoted.sender))} />
          <IconButton
            icon="close"
            label={t().composer.cancelReply}
            onClick={andFocus(() => edit({ replyTo: undefined }))}
          />
        </div>
      )}
      <div class="composer-row">
        {menuButton && (
          <button type="button" class="menu-button" onClick={() => follow(person, chat.id, "menu")}>
            <Icon name="app" />
            {menuButton.text}
          </button>
        )}
        <IconButton
          icon="commands"
          label={t().composer.commands}
          expanded={menu}
          onClick={andFocus(() => setMenu(!menu))}
        />
        <textarea
          ref={box}
          rows={1}
          dir="auto"
          enterkeyhint="send"
          aria-label={label}
          placeholder={label}
          aria-autocomplete="list"
          aria-controls={listId}
          aria-activedescendant={suggestions[active] && `${listId}-${active}`}
          value={draft.text}
          onInput={({ currentTarget }) => {
            setMenu(false);
            setDismissed(undefined);
            edit({ text: currentTarget.value });
          }}
          onKeyDown={onKeyDown}
          onBlur={() => setMenu(false)}
        />
        <IconButton
          icon="send"
          label={t().composer.send}
          onClick={andFocus(() => send(draft.text))}
        />
      </div>
    </div>
  );
}
