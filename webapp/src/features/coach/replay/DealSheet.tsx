import "./DealSheet.lazy.css";
import { t } from "../../../i18n";
import type { ReplayAnswer, View } from "../../../net/protocol";
import { seatName } from "../../../table/seating";
import { Button } from "../../../ui/controls/Button";
import { Choice } from "../../../ui/controls/Choice";
import { Sheet } from "../../../ui/layout/Sheet";
import { margin } from "../../../ui/text/figures";
import { Name } from "../../../ui/text/Name";
import { marginsOf } from "../margins";
import { switchTo } from "./state";

interface Props {
  replay: ReplayAnswer;
  /** For the names. */
  view: View;
  onClose: () => void;
}

/** Chooses the seat, and the deal by what it brought that seat. */
export function DealSheet({ replay, view, onClose }: Props) {
  const text = t().coach;
  const { deal, seat, scores } = replay;
  const choose = (number: number) => {
    if (number !== deal) switchTo(number, seat);
    onClose();
  };
  return (
    <Sheet title={text.choose} onClose={onClose}>
      <div class="deal-seats" data-players={view.players}>
        <Choice
          legend={text.seat}
          options={view.seats.map((_, number) => number)}
          value={seat}
          label={(number) => (
            <bdi>
              <Name name={seatName(view, number)} />
            </bdi>
          )}
          onChange={(number) => switchTo(deal, number)}
        />
      </div>
      <h3 class="deal-heading">{text.deals}</h3>
      <ol class="deal-list">
        {marginsOf(scores, seat).map((lead, number) => (
          <li key={number}>
            <button type="button" aria-current={number === deal} onClick={() => choose(number)}>
              <small>{t().table.dealNumber(number + 1)}</small>{" "}
              <b data-lead={Math.sign(lead)}>{margin(lead)}</b>
            </button>
          </li>
        ))}
      </ol>
      <Button kind="plain" onClick={onClose}>
        {t().close}
      </Button>
    </Sheet>
  );
}
