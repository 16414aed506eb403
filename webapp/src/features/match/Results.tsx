import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { DealReason } from "../../table/DealReason";
import { describeDealResult, describeMatchResult } from "../../table/prompt";
import { ResultSheet } from "../../table/ResultSheet";
import { hasOtherPeople, nameInText, scoreLines } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { signed } from "../../ui/text/figures";
import { Name } from "../../ui/text/Name";
import { ReviewButton } from "../coach/ReviewButton";
import { FairMark } from "../fair/FairMark";
import { ratingChanges, refreshProfile } from "../profile/state";
import { findMatch } from "../quick/state";
import { behind, goHome, rematch, skipPause } from "../seat/state";
import { Reactions } from "./Reactions";

export function DealResult({ view }: { view: View }) {
  const text = t().result;
  return (
    <ResultSheet label={text.ofDeal} title={describeDealResult(view)}>
      <div>
        <DealReason view={view} />
        <Standings view={view} />
        <p class="result-goal">{text.goal(view.rules.target)}</p>
        <FairMark view={view} />
      </div>
      <div>
        <Reactions view={view} />
        <Button kind="plain" disabled={!behind.value} onClick={skipPause}>
          {behind.value ? text.nextDeal : text.shuffling}
        </Button>
      </div>
    </ResultSheet>
  );
}

export function MatchResult({ view }: { view: View }) {
  const text = t().result;
  const again = view.rematch ? text.acceptRematch : text.rematch;
  const withPeople = hasOtherPeople(view);
  return (
    <ResultSheet label={text.ofMatch} title={describeMatchResult(view)}>
      <div>
        <HowItEnded view={view} />
        {view.deal && <Standings view={view} />}
        {view.rated && <RatingChange table={view.table} />}
        <FairMark view={view} />
      </div>
      <div>
        <Reactions view={view} />
        {withPeople && view.rematch && <p role="status">{text.rematchOffered}</p>}
        {view.deal && <Button onClick={rematch}>{withPeople ? again : text.playAgain}</Button>}
        <div class="button-row">
          <ReviewButton view={view} />
          {view.kind === "quick" && (
            <Button kind="plain" onClick={() => findMatch({ players: view.players })}>
              {text.newOpponents}
            </Button>
          )}
          <Button kind="plain" onClick={goHome}>
            {text.home}
          </Button>
        </div>
      </div>
    </ResultSheet>
  );
}

function HowItEnded({ view }: { view: View }) {
  const text = t().result;
  if (view.ending === "deserted") return <p>{view.deal ? text.deserted : text.neverStarted}</p>;
  if (view.seats[view.seat]?.resigned) return <p>{text.youResigned}</p>;
  if (view.ending === "resigned") {
    const names = view.seats.flatMap((one, seat) => (one?.resigned ? nameInText(view, seat) : []));
    return <p>{text.resigned(names.join(", "))}</p>;
  }
  const credited = view.credited.includes(view.seat);
  if (credited === view.winners.includes(view.seat)) return <DealReason view={view} />;
  return <p>{credited ? text.inherited : text.forfeited}</p>;
}

function RatingChange({ table }: { table: string }) {
  const rated = ratingChanges.value[table];
  // The news may have come while the app was closed.
  useEffect(refreshProfile, []);
  return (
    <p class="result-points" role="status">
      {rated ? t().result.rating(rated.rating, signed(rated.change)) : "\u00a0"}
    </p>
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
              <bdi>
                <Name name={name} />
              </bdi>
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
