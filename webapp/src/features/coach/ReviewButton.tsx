import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { joinTable } from "../seat/state";
import { openReplay } from "./replay/state";

export function ReviewButton({ view }: { view: View }) {
  if (!view.deal) return null;
  return (
    <Button kind="plain" onClick={() => openReplay(view.table, () => joinTable(view.table))}>
      {t().coach.review}
    </Button>
  );
}
