import { t } from "../i18n";
import type { Board } from "../net/daily";
import { Panel } from "../ui/Page";
import { Ranking } from "../ui/Ranking";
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
