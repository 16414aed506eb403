import "../screens/Leaderboard.css";
import { t } from "../i18n";
import type { Board } from "../net/daily";
import { Panel } from "../ui/Page";
import { Figure } from "./Scores";

export function Standings({ title, board }: { title: string; board: Board }) {
  const text = t().daily;
  return (
    <Panel title={title}>
      <ol class="rows leaderboard">
        {board.rows.map(({ rank, name, score, you }, row) => (
          <li key={row} aria-current={you}>
            <span class="leaderboard-rank" data-rank={rank}>
              {rank}
            </span>
            <bdi>{name || (you ? text.you : t().seat.guest(rank))}</bdi>
            <Figure score={score} />
          </li>
        ))}
      </ol>
      {board.players === 0 && <p class="hint">{text.nobody}</p>}
      {board.players > board.rows.length && <p class="hint">{text.finishers(board.players)}</p>}
    </Panel>
  );
}
