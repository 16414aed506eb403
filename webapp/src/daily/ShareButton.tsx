import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Day } from "../net/daily";
import { linkToTable } from "../state/address";
import { START } from "../state/daily";
import { notify } from "../state/notice";
import { insideTelegram } from "../telegram";
import { Button } from "../ui/Button";
import { preparing, shareInTelegram } from "./sharing";
import { dayToShare } from "./summary";

export function ShareButton({ day }: { day: Day }) {
  const [uncopied, setUncopied] = useState(false);
  const url = day.link ?? linkToTable(START);
  const text = dayToShare(day);

  async function copy() {
    try {
      await navigator.clipboard.writeText(`${text} ${url}`);
      notify(t().daily.copied);
    } catch {
      setUncopied(true); // Plain HTTP pages are denied the clipboard.
    }
  }

  function share() {
    if (insideTelegram) shareInTelegram({ url, text });
    // Closing the dialog rejects too, and needs no answer.
    else if (navigator.share) navigator.share({ url, text }).catch(() => {});
    else copy();
  }

  return (
    <>
      {uncopied && (
        <div class="field-row daily-uncopied">
          <input
            readOnly
            value={`${text} ${url}`}
            aria-label={t().daily.share}
            ref={(field) => field?.select()}
          />
        </div>
      )}
      <Button onClick={share}>
        {preparing.value ? t().invitation.preparing : t().daily.share}
      </Button>
    </>
  );
}
