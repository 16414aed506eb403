import "./Seat.css";
import { t } from "../../i18n";
import { Name } from "../../ui/text/Name";
import type { Controls } from "../controls";
import type { Scene } from "../scene";
import { levelName, seatName } from "../seating";

interface Props {
  scene: Scene;
  seat: number;
  controls: Controls;
}

export function Seat({ scene: { view, deal }, seat, controls }: Props) {
  const text = t().seat;
  const mine = seat === view.seat;
  const solo = deal.solo === seat;
  const role = solo ? text.solo : !mine && deal.side.includes(seat) && text.partner;
  const absence = !mine && controls.absence?.(seat);
  // At the edge of a phone there is room for only one of the two.
  const level = role && view.players === 3 ? "" : levelName(view, seat);
  const tag = [role, absence, level].filter(Boolean).join(" · ");
  const held = deal.hand_sizes[seat] ?? 0;
  const onTurn = deal.to_move === seat;
  return (
    <div class="seat" data-seat={seat} aria-current={onTurn}>
      <bdi class="seat-name">
        <Name name={seatName(view, seat)} />
      </bdi>
      <span class="seat-points">{t().points(deal.points[seat] ?? 0)}</span>
      {!mine && (
        <span class="seat-cards" role="img" aria-label={text.cardsHeld(held)}>
          {Array.from({ length: held }, (_, index) => (
            <i key={index} />
          ))}
        </span>
      )}
      {onTurn && controls.clock?.(seat)}
      {tag && (
        <span
          key={tag}
          class="seat-tag"
          data-role={Boolean(role)}
          data-solo={solo}
          data-quiet={!role && !absence}
        >
          {tag}
        </span>
      )}
    </div>
  );
}
