import "./Felt.css";
import { Fragment } from "preact";
import { Card, CardBack } from "../cards/Card";
import { rankOf } from "../cards/notation";
import { t } from "../i18n";
import type { Deal, Trick, View } from "../net/protocol";
import type { Controls } from "./controls";
import { Seat } from "./Seat";
import { nameInText, type Place, places } from "./seating";

/** The other seats, the talon, and the trick. A finished trick lies there until the next lead. */
export function Felt({ view, deal, controls }: { view: View; deal: Deal; controls: Controls }) {
  const trick = deal.trick ?? deal.last_trick;
  return (
    <section class="felt" aria-label={t().table.trick} data-taken={!deal.trick}>
      {places(view).map(({ seat, place }) => (
        <Fragment key={seat}>
          {seat !== view.seat && (
            <Seat view={view} deal={deal} controls={controls} seat={seat} place={place} />
          )}
          <Pile view={view} trick={trick} seat={seat} place={place} />
        </Fragment>
      ))}
      {trick && <Stake trick={trick} />}
      <div class="talon" role="img" aria-label={t().table.talon(deal.talon)}>
        {deal.talon > 0 && <CardBack />}
        <span>{deal.talon}</span>
      </div>
    </section>
  );
}

interface PileProps {
  view: View;
  trick: Trick | null;
  seat: number;
  place: Place;
}

/** What one seat has played to the trick: a card a round, so four at most. */
function Pile({ view, trick, seat, place }: PileProps) {
  const plays = trick?.plays.filter((play) => play.seat === seat) ?? [];
  const text = t().table;
  return (
    <ol
      class="pile"
      data-place={place}
      data-holds={trick?.holder === seat}
      aria-label={seat === view.seat ? text.playedByYou : text.playedBy(nameInText(view, seat))}
    >
      {plays.map(({ card }) => (
        <li key={card}>
          <Card card={card} />
        </li>
      ))}
    </ol>
  );
}

/** The rank that was led, and what the trick is worth. */
function Stake({ trick }: { trick: Trick }) {
  const led = trick.plays[0];
  return (
    <p class="stake">
      <span>{t().table.led}</span>
      <strong>{led && t().cards.ranks[rankOf(led.card)]}</strong>
      <span class="stake-points" data-rich={trick.points > 0}>
        {t().points(trick.points)}
      </span>
    </p>
  );
}
