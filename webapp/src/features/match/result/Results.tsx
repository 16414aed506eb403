import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { Occupant, View } from "../../../net/protocol";
import { DealReason } from "../../../table/DealReason";
import { describeDealResult, describeMatchResult, isExcused } from "../../../table/prompt";
import { ResultSheet } from "../../../table/ResultSheet";
import { Standings } from "../../../table/Standings";
import { isComputer, namesInText, seatName } from "../../../table/seating";
import { Button } from "../../../ui/controls/Button";
import { lazy } from "../../../ui/layout/lazy";
import { signed } from "../../../ui/text/figures";
import { ReviewButton } from "../../coach/ReviewButton";
import { StepChange } from "../../computer/StepChange";
import { showEvening } from "../../evening/state";
import { FairMark } from "../../fair/FairMark";
import { ChallengeButton } from "../../people/ChallengeButton";
import { ratingChanges, refreshProfile } from "../../profile/state";
import { findMatch } from "../../quick/state";
import { goHome } from "../../seat/state";
import { NextDeal } from "../NextDeal";
import { Reactions } from "../Reactions";
import { Rematch } from "./Rematch";

const RoundResult = lazy(async () => (await import("../../evening/RoundResult")).RoundResult);

export function DealResult({ view }: { view: View }) {
  const text = t().result;
  const { target, deals } = view.rules;
  const played = (view.deal?.number ?? 0) + 1;
  return (
    <ResultSheet label={text.ofDeal} title={describeDealResult(view)}>
      <div>
        <DealReason view={view} />
        <Standings view={view} />
        <p class="result-goal">{deals ? text.dealsLeft(deals - played) : text.goal(target)}</p>
        <FairMark view={view} />
      </div>
      <div>
        <Reactions view={view} />
        <NextDeal view={view} />
      </div>
    </ResultSheet>
  );
}

export function MatchResult({ view }: { view: View }) {
  const text = t().result;
  // A quick match between people is rated, unless they have met too often today.
  const pastLimit = view.kind === "quick" && !view.rated && !view.seats.some(isComputer);
  return (
    <ResultSheet label={text.ofMatch} title={describeMatchResult(view)}>
      <div>
        <HowItEnded view={view} />
        <Standings view={view} />
        <StepChange view={view} />
        {view.rated && <RatingChange table={view.table} />}
        {pastLimit && <p class="hint">{text.pastLimit}</p>}
        <FairMark view={view} />
      </div>
      <div>
        <Reactions view={view} />
        <Rematch view={view} />
        <div class="button-row">
          <ReviewButton view={view} />
          {view.kind === "quick" && (
            <Button kind="plain" onClick={findMatch}>
              {text.newOpponents}
            </Button>
          )}
          <Button kind="plain" onClick={goHome}>
            {text.home}
          </Button>
        </div>
        {view.players > 2 && <Challenges view={view} />}
      </div>
    </ResultSheet>
  );
}

export function EveningResult({ view }: { view: View }) {
  return (
    <RoundResult view={view} onClose={showEvening}>
      <LastDeal view={view} />
      <Standings view={view} />
      <FairMark view={view} />
    </RoundResult>
  );
}

function HowItEnded({ view }: { view: View }) {
  const text = t().result;
  const own = view.seats[view.seat];
  const named = (wanted: (one: Occupant) => unknown) => namesInText(view, seatsWhere(view, wanted));
  if (view.ending === "deserted") return <p>{text.deserted}</p>;
  if (own?.resigned) return <p>{text.youResigned}</p>;
  if (own?.computer) return <p>{isExcused(view) ? text.excused : text.forfeited}</p>;
  if (view.ending === "resigned") return <p>{text.resigned(named((one) => one.resigned))}</p>;
  if (view.credited.includes(view.seat) && !view.winners.includes(view.seat)) {
    return <p>{text.inherited}</p>;
  }
  const absent = named((one) => one.person && one.computer);
  return absent ? <p>{text.absent(absent)}</p> : <LastDeal view={view} />;
}

/** Its points would read as the match's, so it is named when it went the other way. */
function LastDeal({ view }: { view: View }) {
  const text = t().result;
  const won = view.deal?.result?.winners.includes(view.seat);
  return (
    <>
      {won !== view.credited.includes(view.seat) && <p>{won ? text.lastWon : text.lastLost}</p>}
      <DealReason view={view} />
    </>
  );
}

/** Of two players, the rematch is the challenge. */
function Challenges({ view }: { view: View }) {
  const others = seatsWhere(view, (one) => one.person).filter((seat) => seat !== view.seat);
  if (others.length === 0) return null;
  return (
    <fieldset class="challenges">
      <legend>{t().people.oneToOne}</legend>
      {others.map((seat) => (
        <ChallengeButton
          key={seat}
          person={{ table: view.table, seat }}
          name={seatName(view, seat)}
          among
        />
      ))}
    </fieldset>
  );
}

function seatsWhere({ seats }: View, wanted: (one: Occupant) => unknown): number[] {
  return seats.flatMap((one, seat) => (one && wanted(one) ? seat : []));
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
