import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { notify } from "../notice";
import { Button } from "./Button";

/** A link to read and to copy. */
export function LinkField({ url, label }: { url: string; label: string }) {
  const text = t().invitation;
  const field = useRef<HTMLInputElement>(null);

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

  return (
    <div class="field-row">
      <input ref={field} readOnly value={url} aria-label={label} />
      <Button kind="plain" disabled={!url} onClick={copy}>
        {text.copy}
      </Button>
    </div>
  );
}
