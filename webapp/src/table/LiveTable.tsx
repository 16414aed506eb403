import { DailyResult } from "../daily/DailyResult";
import { useHint } from "../learn/hints";
import { absence, ownAbsence } from "../state/presence";
import { goHome, legalMoves, play, sentMove } from "../state/table";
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
  const Results =
    view.phase !== "finished" ? DealResult : view.kind === "daily" ? DailyResult : MatchResult;
  useFeel(frame);
  const controls: Controls = {
    legal: legalMoves.value,
    play,
    onBack: goHome,
    note: useHint(frame),
    menu: <Menu view={view} />,
    sent: sentMove.value,
    result: <Results view={view} />,
    call: ownAbsence(view),
    action: (usual) => <StandIn view={view}>{usual}</StandIn>,
    clock: (seat) => <Clock seat={seat} />,
    absence,
  };
  return <Table frame={frame} controls={controls} />;
}
