import { t } from "../../i18n/lazy/profile";
import { profile } from "./state";

/** What an owner has decided about the user, if anything. */
export function Restricted() {
  const text = t().restricted;
  const { name_hidden, kept_out } = profile.value ?? {};
  if (!name_hidden && !kept_out) return null;
  return (
    <div class="panel" role="note">
      {name_hidden && <p>{text.nameHidden}</p>}
      {kept_out && <p>{text.keptOut}</p>}
      <p class="hint">{text.outlasts}</p>
    </div>
  );
}
