import { t } from "../../i18n";
import type { Board } from "../../net/protocol";
import { Panel } from "../../ui/layout/Page";
import { Ranking } from "../../ui/layout/Ranking";
import { Figure } from "./Scores";

export function Standings({ title, board }: { title: string; board: Board }) {
  const text = t().daily;
  return (
    <Panel title={title}>
      <Ranking rows={board.rows} figure={({ score }) => <Figure score={score} />} />
      {board.players === 0 && <p class="hint">{text.nobody}</p>}
      {board.players > board.rows.length && <p class="hint">{text.finishers(board.players)}</p>}
    </Panel>
  );
}
