import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { View } from "../../../net/protocol";
import { DealStory } from "../../../table/result/DealStory";
import { MatchStory } from "../../../table/result/MatchStory";
import { ResultSheet } from "../../../table/result/ResultSheet";
import { Standings } from "../../../table/result/Standings";
import {
  describeDealResult,
  describeGoal,
  describeMatchResult,
  othersWho,
} from "../../../table/result/story";
import { isComputer, seatName } from "../../../table/seating";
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
import { Offer, Rematch } from "./Rematch";

const RoundResult = lazy(async () => (await import("../../evening/RoundResult")).RoundResult);

/** Others wait at an evening, so its last deal moves on by itself. */
const LAST_DEAL_AT_AN_EVENING_MS = 5_000;

export function DealResult({ view }: { view: View }) {
  return (
    <AfterDeal view={view}>
      <Reactions view={view} />
      <NextDeal view={view} />
    </AfterDeal>
  );
}

export function LastDeal({ view, onward }: { view: View; onward: () => void }) {
  const hurried = Boolean(view.evening);
  useEffect(() => {
    if (!hurried) return;
    const timer = setTimeout(onward, LAST_DEAL_AT_AN_EVENING_MS);
    return () => clearTimeout(timer);
  }, [hurried, onward]);
  return (
    <AfterDeal view={view}>
      <Offer view={view} />
      <Button onClick={onward}>{t().result.toMatchResult}</Button>
    </AfterDeal>
  );
}

function AfterDeal({ view, children }: { view: View; children: ComponentChildren }) {
  return (
    <ResultSheet label={t().result.ofDeal} title={describeDealResult(view)}>
      <div>
        <DealStory view={view} />
      </div>
      <div>
        <Standings view={view} after="deal" />
        <p class="result-goal">{describeGoal(view)}</p>
        <FairMark view={view} />
        {children}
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
        <MatchStory view={view} />
        <Standings view={view} after="match" />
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
      <MatchStory view={view} />
      <Standings view={view} after="match" />
      <FairMark view={view} />
    </RoundResult>
  );
}

/** Of two players, the rematch is the challenge. */
function Challenges({ view }: { view: View }) {
  const others = othersWho(view, (one) => one.person);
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
