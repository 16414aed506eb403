import "./Seat.css";
import { t } from "../i18n";
import type { Deal, View } from "../net/protocol";
import type { Controls } from "./controls";
import { type Place, seatName } from "./seating";

interface Props {
  view: View;
  deal: Deal;
  seat: number;
  place: Place;
  controls: Controls;
}

export function Seat({ view, deal, seat, place, controls }: Props) {
  const text = t().seat;
  const mine = seat === view.seat;
  const role = deal.solo === seat ? text.solo : !mine && deal.side.includes(seat) && text.partner;
  const tag = [role, !mine && controls.absence?.(seat)].filter(Boolean).join(" · ");
  const held = deal.hand_sizes[seat] ?? 0;
  return (
    <div class="seat" data-place={place} aria-current={deal.to_move === seat}>
      <bdi class="seat-name">{seatName(view, seat)}</bdi>
      {deal.to_move === seat && controls.clock?.(seat)}
      <span class="seat-points">{t().points(deal.points[seat] ?? 0)}</span>
      {!mine && (
        <span class="seat-cards" role="img" aria-label={text.cardsHeld(held)}>
          {Array.from({ length: held }, (_, index) => (
            <i key={index} />
          ))}
        </span>
      )}
      {tag && <span class="seat-tag">{tag}</span>}
    </div>
  );
}
