import { t } from "../../../i18n/lazy/daily";
import type { Board } from "../../../net/protocol";
import { Panel } from "../../../ui/layout/Page";
import { Ranking } from "../../../ui/layout/Ranking";
import { Figure } from "../Scores";

interface Props {
  title: string;
  board: Board;
  /** Nobody else can enter. */
  final: boolean;
}

export function Standings({ title, board, final }: Props) {
  const text = t().dailyPage;
  return (
    <Panel title={title}>
      <Ranking rows={board.rows} figure={({ score }) => <Figure score={score} />} />
      {board.players === 0 && <p class="hint">{final ? text.nobodyFinished : text.nobody}</p>}
      {board.players > board.rows.length && <p class="hint">{text.finishers(board.players)}</p>}
    </Panel>
  );
}
