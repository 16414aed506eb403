import "./BackButton.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { offerBack } from "../telegram";

/** The way back, on the page and as Telegram's own button, which Android's back key presses. */
export function BackButton({ onBack }: { onBack: () => void }) {
  useEffect(() => offerBack(onBack), [onBack]);
  return (
    <button class="back" type="button" aria-label={t().back} onClick={onBack}>
      <svg viewBox="0 0 44 44" aria-hidden="true">
        <path d="m25 14-8 8 8 8" />
      </svg>
    </button>
  );
}
