import "./Results.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { behind, createTable, goHome, skipPause } from "../state/table";
import { Button } from "../ui/Button";
import { nameInText, scoreLines } from "./seating";

export function DealResult({ view }: { view: View }) {
  const text = t().result;
  const won = view.deal?.result?.winners.includes(view.seat);
  return (
    <Sheet label={text.ofDeal} title={won ? text.dealWon : text.dealLost}>
      <Reason view={view} />
      <Standings view={view} />
      <Button kind="plain" disabled={!behind.value} onClick={skipPause}>
        {behind.value ? text.nextDeal : text.shuffling}
      </Button>
    </Sheet>
  );
}

export function MatchResult({ view }: { view: View }) {
  const text = t().result;
  const { players, rules } = view;
  const computers = view.seats.flatMap((occupant) => occupant?.computer ?? []);
  const alone = computers.length === players - 1;
  return (
    <Sheet label={text.ofMatch} title={verdict(view)}>
      {view.ending === "deserted" ? <p>{text.deserted}</p> : <Reason view={view} />}
      {view.deal && <Standings view={view} />}
      {alone && (
        <Button onClick={() => createTable({ players, rules, computers })}>{text.playAgain}</Button>
      )}
      <Button kind={alone ? "plain" : "primary"} onClick={goHome}>
        {text.home}
      </Button>
    </Sheet>
  );
}

function verdict(view: View): string {
  const text = t().result;
  if (view.winners.length === 0) return text.closed;
  if (!view.winners.includes(view.seat)) return text.matchLost;
  const winningLines = scoreLines(view).filter(({ seat }) => view.winners.includes(seat));
  return winningLines.length > 1 ? text.matchShared : text.matchWon;
}

function Sheet(props: { label: string; title: string; children: ComponentChildren }) {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus(), []);
  return (
    <div class="result">
      <div class="result-sheet" role="dialog" aria-label={props.label} tabIndex={-1} ref={sheet}>
        <h2>{props.title}</h2>
        {props.children}
      </div>
    </div>
  );
}

/** Why the deal was worth what it was. */
function Reason({ view }: { view: View }) {
  const { deal } = view;
  if (!deal?.result) return null;
  const text = t().result;
  const { reason, winners } = deal.result;
  const burned = reason === "hand_burn" || reason === "trick_burn";
  const burns = deal.burns.map((burn) => (
    <div key={burn.cards.join()} class="result-burn">
      <p>
        {burn.seat === view.seat ? t().table.youBurn : t().table.burns(nameInText(view, burn.seat))}
      </p>
      {burn.cards.map((card) => (
        <Card key={card} card={card} />
      ))}
    </div>
  ));
  const pointsOf = (ours: boolean) =>
    deal.points
      .filter((_, seat) => (winners.includes(seat) === winners.includes(view.seat)) === ours)
      .reduce((sum, points) => sum + points, 0);
  return (
    <>
      {burns}
      {!burned && <p class="result-points">{text.points(pointsOf(true), pointsOf(false))}</p>}
      <p>{text.reasons[reason]}</p>
    </>
  );
}

function Standings({ view }: { view: View }) {
  const text = t().result;
  const gained = view.deal?.result?.game_points ?? [];
  return (
    <table class="result-standings">
      <thead>
        <tr>
          <th scope="col">{t().table.score}</th>
          <th scope="col">{text.thisDeal}</th>
          <th scope="col">{text.total}</th>
        </tr>
      </thead>
      <tbody>
        {scoreLines(view).map(({ seat, name }) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>{name}</bdi>
              {view.deal?.solo === seat && <small> {t().seat.solo}</small>}
            </th>
            <td>{gained[seat] ? `+${gained[seat]}` : "–"}</td>
            <td>{view.score[seat]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
