import { t } from "../i18n";
import type { View } from "../net/protocol";
import { openReplay } from "../state/replay";
import { joinTable } from "../state/table";
import { Button } from "../ui/Button";

export function ReviewButton({ view }: { view: View }) {
  if (!view.deal) return null;
  return (
    <Button kind="plain" onClick={() => openReplay(view.table, () => joinTable(view.table))}>
      {t().coach.review}
    </Button>
  );
}
