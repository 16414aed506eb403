import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import type { Controls } from "../../table/controls";
import { useFeel } from "../../table/motion/useFeel";
import type { Frame } from "../../table/presenter";
import { isCancelled, singleDealName } from "../../table/prompt";
import { useLastDeal } from "../../table/result/useLastDeal";
import { Table } from "../../table/Table";
import { confirmClosing } from "../../telegram";
import { Confirm } from "../../ui/layout/Confirm";
import { lazy } from "../../ui/layout/lazy";
import { adviceNote, HintButton } from "../coach/advice/Advice";
import { adviceFor } from "../coach/advice/state";
import { PracticeResult } from "../coach/practice/PracticeResult";
import { goBackFrom } from "../coach/practice/state";
import { DailyResult } from "../daily/DailyResult";
import { Deadline } from "../daily/Deadline";
import { useLongThought } from "../daily/useLongThought";
import { showEvening } from "../evening/state";
import { useHint } from "../learn/hints";
import { absence, cancelAt, ownAbsence } from "../seat/presence";
import { legalMoves, play, sentMove } from "../seat/state";
import { isOnTheClock, warningOfSteppingAway } from "../seat/warnings";
import { Clock } from "./Clock";
import { Menu } from "./Menu";
import { CalledOff } from "./result/CalledOff";
import { DealResult, EveningResult, LastDeal, MatchResult } from "./result/Results";
import { StandIn } from "./StandIn";

const ScoreSheet = lazy(async () => (await import("../seat/ScoreSheet")).ScoreSheet);

/** The table of a match on the server. */
export function LiveTable({ frame }: { frame: Frame }) {
  const { view } = frame;
  const single = singleDealName(view) !== null;
  const onward = useLastDeal(single ? null : frame);
  const Results = resultsOf(view);
  const teaching = useHint(frame);
  const advice = adviceFor(view);
  const longThought = useLongThought(view);
  const [leaving, setLeaving] = useState(false);
  const goBack = () => (view.evening ? showEvening() : goBackFrom(view.table));
  const timed = isOnTheClock(view);
  const expecting = cancelAt.value !== null && view.legal.length === 0;
  useFeel(frame);
  useEffect(() => (timed ? confirmClosing() : undefined), [timed]);
  const controls: Controls = {
    legal: legalMoves.value,
    play,
    onBack: timed ? () => setLeaving(true) : goBack,
    note: adviceNote(view) ?? teaching,
    highlight: advice ? [advice.move] : [],
    menu: <Menu view={view} />,
    sent: sentMove.value,
    result: onward ? <LastDeal view={view} onward={onward} /> : <Results view={view} />,
    ScoreSheet: single ? undefined : ScoreSheet,
    call: longThought ?? (expecting ? t().presence.expected : ownAbsence(view)),
    action: (usual) => (
      <StandIn view={view}>
        <HintButton view={view} />
        {view.kind === "daily" && <Deadline table={view.table} />}
        {usual}
      </StandIn>
    ),
    clock: (seat) => <Clock seat={seat} />,
    absence,
  };
  return (
    <>
      <Table frame={frame} controls={controls} />
      {leaving && timed && (
        <Confirm
          {...warningOfSteppingAway(view)}
          local
          onConfirm={goBack}
          onClose={() => setLeaving(false)}
        />
      )}
    </>
  );
}

function resultsOf(view: View) {
  const { phase, kind } = view;
  if (phase !== "finished") return DealResult;
  if (view.evening) return EveningResult;
  if (!view.deal || isCancelled(view)) return CalledOff;
  if (kind === "daily") return DailyResult;
  return kind === "practice" ? PracticeResult : MatchResult;
}
