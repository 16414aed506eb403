import "./Reactions.css";
import { t } from "../i18n";
import type { Reaction, View } from "../net/protocol";
import { EMOJI, mayReact } from "../state/reactions";
import { ask } from "../state/table";
import { hasOtherPeople } from "./seating";

export function Reactions({ view, onSent }: { view: View; onSent?: () => void }) {
  const text = t().reactions;
  if (!hasOtherPeople(view)) return null;
  return (
    <fieldset class="reactions" aria-label={text.title} disabled={!mayReact.value}>
      {(Object.keys(EMOJI) as Reaction[]).map((reaction) => (
        <button
          key={reaction}
          type="button"
          aria-label={text.names[reaction]}
          title={text.names[reaction]}
          onClick={() => ask({ type: "react", reaction }) && onSent?.()}
        >
          {EMOJI[reaction]}
        </button>
      ))}
    </fieldset>
  );
}
