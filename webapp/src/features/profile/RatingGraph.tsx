import "./RatingGraph.lazy.css";
import { t } from "../../i18n/lazy/profile";
import { Panel } from "../../ui/layout/Page";
import { plot } from "./plot";

/** `ratings` run from the oldest to the present one, with a rated match between each two. */
export function RatingGraph({ ratings }: { ratings: number[] }) {
  const text = t().graph;
  const [first, last] = [ratings[0], ratings[ratings.length - 1]];
  if (first === undefined || last === undefined || ratings.length < 2) return null;
  const { low, high, points } = plot(ratings);
  const line = points.join(" ");
  return (
    <Panel title={text.title}>
      <div class="rating-graph" role="img" aria-label={text.range(low, high)}>
        <div>
          <span>{high}</span>
          <span>{low}</span>
        </div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <path class="rating-graph-limits" d="M0 0h100M0 100h100" />
          <polygon class="rating-graph-area" points={`0,100 ${line} 100,100`} />
          <polyline points={line} />
          <path class="rating-graph-now" d={`M${points[points.length - 1]}h.01`} />
        </svg>
      </div>
      <p class="hint">{text.course(ratings.length - 1, first, last)}</p>
    </Panel>
  );
}
