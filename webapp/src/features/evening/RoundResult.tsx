import "./Evening.lazy.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/evening";
import type { View } from "../../net/protocol";
import { ResultSheet } from "../../table/result/ResultSheet";
import { scoreLines } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { evening, nextSeat } from "./state";
import { describePlace, ownStanding, scoreOf } from "./words";

/** How long the result stays: at ease, and when the next table is already waiting. */
const READING_MS = { full: 9_000, least: 4_000 };

interface Props {
  view: View;
  onClose: () => void;
  /** How the table itself ended. */
  children: ComponentChildren;
}

/** The end of an evening's table. It moves on by itself, to the standings or the next seat. */
export function RoundResult({ view, onClose, children }: Props) {
  const text = t().roundResult;
  const [shownAt] = useState(() => performance.now());
  const seated = nextSeat() !== null;
  const movesOnAt = shownAt + (seated ? READING_MS.least : READING_MS.full);
  const seconds = Math.max(useSecondsUntil(movesOnAt), 0);
  useEffect(() => {
    const timer = setTimeout(onClose, movesOnAt - performance.now());
    return () => clearTimeout(timer);
  }, [movesOnAt, onClose]);

  const round = view.evening?.round ?? 1;
  const now = evening.value;
  // The evening counts a table a moment after its end.
  const score = now && ownStanding(now)?.rounds[round - 1];
  const counted = now && typeof score === "number";
  const missed = view.seats[view.seat]?.computer || (counted && score < earned(view));
  const finished = now?.phase === "finished";
  return (
    <ResultSheet label={text.label} title={text.title(round)}>
      <div>{children}</div>
      <div>
        <div class="round-score" role="status">
          {counted && (
            <>
              <span>{text.score}</span> <b>{scoreOf(score)}</b>
              <p class="hint">{describePlace(now)}</p>
            </>
          )}
        </div>
        {missed && <p class="hint">{text.absent}</p>}
        <Button onClick={onClose}>
          {seated ? text.nextTable : finished ? text.toPodium : text.toStandings}
        </Button>
        <p class="result-goal" role="timer">
          {text.movesOn(seconds)}
        </p>
      </div>
    </ResultSheet>
  );
}

/** What the table's game points bring someone who played them. */
function earned(view: View): number {
  const [own = 0, ...others] = scoreLines(view).map(({ seat }) => view.score[seat] ?? 0);
  return own - others.reduce((sum, points) => sum + points) / others.length;
}
