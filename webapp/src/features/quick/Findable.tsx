import { t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { stopBeingFindable } from "./crowd";

/** Tells someone who got computers that they can still be found, and lets them end it. */
export function Findable() {
  const text = t().quick;
  return (
    <div class="note-row">
      <p>
        <strong>{text.findable}</strong> <span class="hint">{text.findableHint}</span>
      </p>
      <Button kind="small" onClick={stopBeingFindable}>
        {text.turnOff}
      </Button>
    </div>
  );
}
