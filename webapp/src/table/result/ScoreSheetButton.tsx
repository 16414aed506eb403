import "./Score.css";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { t } from "../../i18n";
import { Icon } from "../../ui/controls/Icon";

/** Null at a table that keeps no score sheet. */
export const OpenScoreSheet = createContext<(() => void) | null>(null);

/** It covers the score that it is put in, so a tap anywhere on that opens the sheet. */
export function ScoreSheetButton() {
  const open = useContext(OpenScoreSheet);
  if (!open) return null;
  const name = t().result.scoreSheet;
  return (
    <button
      class="score-opener"
      type="button"
      aria-label={name}
      aria-haspopup="dialog"
      onClick={open}
    >
      <span>{name}</span>
      <Icon name="down" />
    </button>
  );
}
