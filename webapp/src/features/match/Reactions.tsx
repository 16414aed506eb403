import "./Reactions.css";
import { t } from "../../i18n";
import type { Reaction, View } from "../../net/protocol";
import { connection } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { ask } from "../seat/state";
import { mayReact } from "./state";

/** Drawn, since a web view may have no emoji font. */
const FACES: Record<Reaction, string> = {
  hello: "M8.5 9v1m7-1v1M7.5 14q4.5 5 9 0",
  well_played: "M8.5 9v1M14 10l3-1M7 13.5h10q-1 5-5 5t-5-5Z",
  oops: "M7 8l3 1.5L7 11m10-3-3 1.5 3 1.5M7.5 16.5l2.2-1.5 2.3 1.5 2.3-1.5 2.2 1.5",
  wow: "M8.5 8v1.5m7-1.5v1.5M12 13a2.2 2.8 0 1 0 .01 0Z",
  thanks: "M6.5 10.5q2-3 4 0m3 0q2-3 4 0M9 15q3 3 6 0",
};

export function Reactions({ view, onSent }: { view: View; onSent?: () => void }) {
  const text = t().reactions;
  if (!hasOtherPeople(view)) return null;

  function send(reaction: Reaction): void {
    ask({ type: "react", reaction });
    if (connection.online.value) onSent?.();
  }

  return (
    <fieldset class="reactions" aria-label={text.title} disabled={!mayReact.value}>
      {(Object.keys(FACES) as Reaction[]).map((reaction) => (
        <button key={reaction} type="button" onClick={() => send(reaction)}>
          <svg viewBox="0 0 24 24" aria-hidden="true">
            <circle cx="12" cy="12" r="11" />
            <path d={FACES[reaction]} />
          </svg>
          {text.names[reaction]}
        </button>
      ))}
    </fieldset>
  );
}
