import "./DealSheet.css";
import { t } from "../i18n";
import type { ReplayAnswer } from "../net/coach";
import type { View } from "../net/protocol";
import { switchTo } from "../state/replay";
import { scoreInText, seatName } from "../table/seating";
import { Button } from "../ui/Button";
import { Choice } from "../ui/Choice";
import { Sheet } from "../ui/Sheet";

interface Props {
  replay: ReplayAnswer;
  /** For the names. */
  view: View;
  onClose: () => void;
}

/** Chooses the seat, and the deal by the score that it left. */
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
          label={(number) => <bdi>{seatName(view, number)}</bdi>}
          onChange={(number) => switchTo(deal, number)}
        />
      </div>
      <h3 class="deal-heading">{text.deals}</h3>
      <ol class="deal-list">
        {scores.map((score, number) => (
          <li key={number}>
            <button type="button" aria-current={number === deal} onClick={() => choose(number)}>
              <small>{t().table.dealNumber(number + 1)}</small>{" "}
              {scoreInText({ seat, seats: view.seats, score })}
            </button>
          </li>
        ))}
      </ol>
      <Button kind="plain" onClick={onClose}>
        {text.close}
      </Button>
    </Sheet>
  );
}
