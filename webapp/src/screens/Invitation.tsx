import "./Invitation.css";
import { useRef } from "preact/hooks";
import { t } from "../i18n";
import { spokenCode } from "../net/codes";
import type { View } from "../net/protocol";
import { linkToTable } from "../state/address";
import { notify } from "../state/notice";
import { preparing, shareInTelegram } from "../state/sharing";
import { insideTelegram } from "../telegram";
import { Button } from "../ui/Button";

export function Invitation({ view }: { view: View }) {
  const text = t().invitation;
  const field = useRef<HTMLInputElement>(null);
  const code = spokenCode(view.table);
  const url = view.invitation ?? linkToTable(view.table);

  async function copy() {
    try {
      await navigator.clipboard.writeText(url);
      notify(text.copied);
    } catch {
      // Frames and plain HTTP pages are denied the clipboard, but may copy a selection.
      field.current?.select();
      notify(document.execCommand("copy") ? text.copied : text.copyYourself);
    }
  }

  function share() {
    if (insideTelegram) shareInTelegram({ table: view.table, url, text: text.message(code) });
    // Closing the dialog rejects too, and needs no answer.
    else navigator.share({ url, text: text.message(code) }).catch(() => {});
  }

  return (
    <section class="baize invitation" aria-label={text.title}>
      <h2>{text.title}</h2>
      <output class="invitation-code" aria-label={t().home.code}>
        {code}
      </output>
      {(insideTelegram || "share" in navigator) && (
        <Button kind="gold" onClick={share}>
          {preparing.value ? text.preparing : text.share}
        </Button>
      )}
      <div class="field-row">
        <input ref={field} readOnly value={url} aria-label={text.link} />
        <Button kind="plain" onClick={copy}>
          {text.copy}
        </Button>
      </div>
    </section>
  );
}
