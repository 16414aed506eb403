import "./Ranking.css";
import type { ComponentChildren } from "preact";
import { t } from "../../i18n";
import { Name } from "../text/Name";

interface Props<Row> {
  rows: Row[];
  figure: (row: Row) => ComponentChildren;
}

export function rankedName({ name, you }: { name: string; you: boolean }, index: number): string {
  return name || (you ? t().seat.you : t().seat.guest(index + 1));
}

/** Players by rank, with the user's own row marked. */
export function Ranking<Row extends { rank: number; name: string; you: boolean }>({
  rows,
  figure,
}: Props<Row>) {
  return (
    <ol class="rows ranking">
      {rows.map((row, index) => (
        <li key={index} aria-current={row.you}>
          <span class="ranking-rank" data-rank={row.rank}>
            {row.rank}
          </span>
          <bdi>
            <Name name={rankedName(row, index)} />
          </bdi>
          {figure(row)}
        </li>
      ))}
    </ol>
  );
}
