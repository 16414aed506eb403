// The choice of a seat and of a deal, which the summary and the sheet share.
import "./Deals.lazy.css";
import { t } from "../../../i18n/lazy/review";
import type { Findings, ReplayAnswer, View } from "../../../net/protocol";
import { seatName } from "../../../table/seating";
import { Choice } from "../../../ui/controls/Choice";
import { margin } from "../../../ui/text/figures";
import { Name } from "../../../ui/text/Name";
import { marginsOf } from "../margins";
import { takeSeat } from "../replay/state";
import { costliestIn } from "./mistakes";
import { reviews } from "./reviews";

/** `view` gives the names. */
export function SeatChoice({ seat, view }: { seat: number; view: View }) {
  return (
    <div class="deal-seats" data-players={view.players}>
      <Choice
        legend={t().review.seat}
        options={view.seats.map((_, number) => number)}
        value={seat}
        label={(number) => (
          <bdi>
            <Name name={seatName(view, number)} />
          </bdi>
        )}
        onChange={takeSeat}
      />
    </div>
  );
}

interface Props {
  replay: ReplayAnswer;
  current?: number;
  onChoose: (deal: number) => void;
}

/** Each deal with what it brought the seat, its mistakes, and a mark for each of the costliest. */
export function DealList({ replay: { scores, seat }, current, onChoose }: Props) {
  const costliest = costliestIn(reviews.value);
  return (
    <ol class="deal-list">
      {marginsOf(scores, seat).map((lead, deal) => (
        <li key={deal}>
          <button type="button" aria-current={deal === current} onClick={() => onChoose(deal)}>
            <small>{t().table.dealNumber(deal + 1)}</small>{" "}
            <b data-lead={Math.sign(lead)}>{margin(lead)}</b>{" "}
            <small>{countMistakes(reviews.value[deal]?.review)}</small>{" "}
            <span class="deal-marks">
              {costliest.map(
                (one, place) => one.deal === deal && <Mark key={place} place={place} />,
              )}
            </span>
          </button>
        </li>
      ))}
    </ol>
  );
}

/** The number of one of the match's costliest moves. */
export function Mark({ place }: { place: number }) {
  return (
    <i class="mistake-mark" role="img" aria-label={t().review.ranked(place + 1)}>
      {place + 1}
    </i>
  );
}

function countMistakes(review: Findings | null | undefined): string {
  if (!review?.decisions.length) return "";
  return t().review.dealMistakes(review.decisions.filter(({ mistake }) => mistake).length);
}
