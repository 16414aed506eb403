import { t } from "../../i18n";
import { IconButton } from "../controls/Icon";
import { useBack } from "./useBack";

/** The way back, on the page and as Telegram's or the browser's, which Android's back key presses. */
export function BackButton({ onBack }: { onBack: () => void }) {
  useBack(onBack);
  return <IconButton icon="back" label={t().back} onClick={onBack} />;
}
