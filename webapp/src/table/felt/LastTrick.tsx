import "./LastTrick.css";
import { Card } from "../../cards/Card";
import { t } from "../../i18n";
import type { Trick, View } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/layout/Sheet";
import { Name } from "../../ui/text/Name";
import { describeTaking } from "../prompt";
import { seatName } from "../seating";
import { at, type Point } from "./layout";

interface ButtonProps {
  trick: Trick | null;
  spot: Point;
  onClick: () => void;
}

export function LastTrickButton({ trick, spot, onClick }: ButtonProps) {
  if (!trick) return null;
  return (
    <button class="last-trick-button" type="button" style={at(spot)} onClick={onClick}>
      <span aria-hidden="true">
        {trick.plays.slice(0, 2).map(({ card }) => (
          <Card key={card} card={card} small />
        ))}
      </span>
      {t().table.lastTrick}
    </button>
  );
}

interface SheetProps {
  view: View;
  trick: Trick;
  onClose: () => void;
}

/** A column for each seat, the leader's first, with its cards in the order of play. */
export function LastTrickSheet({ view, trick, onClose }: SheetProps) {
  const seats = [...new Set(trick.plays.map(({ seat }) => seat))];
  return (
    <Sheet title={t().table.lastTrick} onClose={onClose}>
      <p>{describeTaking(view, trick)}</p>
      <ol class="last-trick">
        {seats.map((seat) => (
          <li key={seat} data-holds={seat === trick.holder}>
            <bdi>
              <Name name={seatName(view, seat)} />
            </bdi>
            {trick.plays.map(
              (play) => play.seat === seat && <Card key={play.card} card={play.card} />,
            )}
          </li>
        ))}
      </ol>
      <Button onClick={onClose}>{t().menu.close}</Button>
    </Sheet>
  );
}
