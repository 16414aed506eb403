import { t } from "../i18n";
import type { Person } from "../protocol.gen";
import { attempt, draftOf, editDraft, typist } from "../state/panes";

/** Stands in for the text box until the person has started the bot, and while they block it. */
export function Start({ person: { id, blocked, started } }: { person: Person }) {
  const start = async () => {
    // A link to the bot leaves its /start and parameter in the draft.
    const { text } = draftOf(id, id);
    const linked = text.startsWith("/start");
    if (await attempt({ type: "say", person: id, chat: id, text: linked ? text : "/start" })) {
      if (linked) editDraft(id, id, { text: "" });
      typist.value = id;
    }
  };
  const unblock = async () => {
    const unblocked = await attempt({ type: "block", person: id, blocked: false });
    if (unblocked && started) typist.value = id;
  };
  return (
    <div class="composer start">
      <button type="button" class="button primary" onClick={blocked ? unblock : start}>
        {blocked ? t().composer.unblock : t().composer.start}
      </button>
    </div>
  );
}
