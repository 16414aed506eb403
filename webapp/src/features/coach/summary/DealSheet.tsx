import { t } from "../../../i18n/lazy/review";
import type { ReplayAnswer, View } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/layout/Sheet";
import { openDeal } from "../replay/state";
import { DealList, SeatChoice } from "./Deals";

interface Props {
  replay: ReplayAnswer;
  /** For the names. */
  view: View;
  onClose: () => void;
}

export function DealSheet({ replay, view, onClose }: Props) {
  const text = t().review;
  const choose = (deal: number) => {
    if (deal !== replay.deal) openDeal(deal);
    onClose();
  };
  return (
    <Sheet title={text.choose} onClose={onClose}>
      <SeatChoice seat={replay.seat} view={view} />
      <h3 class="deal-heading">{text.deals}</h3>
      <DealList replay={replay} current={replay.deal} onChoose={choose} />
      <Button kind="plain" onClick={onClose}>
        {t().close}
      </Button>
    </Sheet>
  );
}
