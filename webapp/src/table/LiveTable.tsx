import { Advice, HintButton } from "../coach/Advice";
import { PracticeResult } from "../coach/PracticeResult";
import { DailyResult } from "../daily/DailyResult";
import { useHint } from "../learn/hints";
import type { View } from "../net/protocol";
import { adviceFor } from "../state/advice";
import { goBackFrom } from "../state/practice";
import { absence, ownAbsence } from "../state/presence";
import { legalMoves, play, sentMove } from "../state/table";
import { Clock } from "./Clock";
import type { Controls } from "./controls";
import { Menu } from "./Menu";
import type { Frame } from "./presenter";
import { DealResult, MatchResult } from "./Results";
import { StandIn } from "./StandIn";
import { Table } from "./Table";
import { useFeel } from "./useFeel";

/** The table of a match on the server. */
export function LiveTable({ frame }: { frame: Frame }) {
  const { view } = frame;
  const Results = resultsOf(view);
  const teaching = useHint(frame);
  const advice = adviceFor(view);
  useFeel(frame);
  const controls: Controls = {
    legal: legalMoves.value,
    play,
    onBack: () => goBackFrom(view.table),
    note: advice ? <Advice hint={advice} /> : teaching,
    highlight: advice ? [advice.move] : [],
    menu: <Menu view={view} />,
    sent: sentMove.value,
    result: <Results view={view} />,
    call: ownAbsence(view),
    action: (usual) => (
      <StandIn view={view}>
        <HintButton view={view} />
        {usual}
      </StandIn>
    ),
    clock: (seat) => <Clock seat={seat} />,
    absence,
  };
  return <Table frame={frame} controls={controls} />;
}

function resultsOf({ phase, kind }: View) {
  if (phase !== "finished") return DealResult;
  if (kind === "daily") return DailyResult;
  return kind === "practice" ? PracticeResult : MatchResult;
}
