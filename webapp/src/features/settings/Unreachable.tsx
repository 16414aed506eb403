import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { connection } from "../../net/server";
import { canRequestWriteAccess } from "../../telegram";
import { Button } from "../../ui/controls/Button";
import { askToWrite, obstacle } from "./reach";

/** Says so if the bot cannot write to the user, and is nothing otherwise. */
export function Unreachable() {
  const text = t().reach;
  useEffect(() => void connection.request({ type: "settings" }), [connection.online.value]);
  if (!obstacle.value) return null;
  const mayAsk = obstacle.value === "notAllowed" && canRequestWriteAccess;
  return (
    <div class="note-row">
      <p class="hint">
        {obstacle.value === "guest" ? text.guest : text.unreachable}
        {obstacle.value !== "guest" && !mayAsk && ` ${text.startTheBot}`}
      </p>
      {mayAsk && (
        <Button kind="small" onClick={() => askToWrite({ again: true })}>
          {text.allow}
        </Button>
      )}
    </div>
  );
}
