import type { View } from "../../net/protocol";
import type { Controls } from "../../table/controls";
import { useFeel } from "../../table/motion/useFeel";
import type { Frame } from "../../table/presenter";
import { Table } from "../../table/Table";
import { Advice, HintButton } from "../coach/advice/Advice";
import { adviceFor } from "../coach/advice/state";
import { PracticeResult } from "../coach/practice/PracticeResult";
import { goBackFrom } from "../coach/practice/state";
import { DailyResult } from "../daily/DailyResult";
import { useHint } from "../learn/hints";
import { absence, ownAbsence } from "../seat/presence";
import { legalMoves, play, sentMove } from "../seat/state";
import { Clock } from "./Clock";
import { Menu } from "./Menu";
import { DealResult, MatchResult } from "./Results";
import { StandIn } from "./StandIn";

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
