import "./Graph.lazy.css";
import { t } from "../../../i18n/lazy/review";
import type { Findings } from "../../../net/protocol";
import { curveOf, type Level, levelAt, reachOf } from "./curve";
import { estimate } from "./words";

interface Props {
  review: Findings | null;
  players: number;
  step: number;
  last: number;
  onStep: (step: number) => void;
}

/** The expected result, and a slider through the deal. The screen handles its keys. */
export function Graph({ review, players, step, last, onStep }: Props) {
  const text = t().review;
  const curve = review ? curveOf(review, last) : [];
  const reach = reachOf(curve);
  const x = (at: number) => (100 * at) / Math.max(last, 1);
  const y = (value: number) => 50 - (44 * value) / reach;
  const level = levelAt(curve, step);
  const figure = level === undefined ? "" : estimate(level);
  const ended = step === last && typeof review?.outcome === "number";
  // With three players a deal lost by 3 may stand at −1.5, which is nobody's result.
  const title = players === 3 ? text.againstAverage : ended ? text.outcome : text.expected;
  const move = text.moveOf(step, last);

  function follow(event: PointerEvent & { currentTarget: HTMLElement }) {
    const slider = event.currentTarget;
    if (event.type === "pointerdown") slider.setPointerCapture(event.pointerId);
    else if (!slider.hasPointerCapture(event.pointerId)) return;
    const { left, width } = (slider.lastElementChild ?? slider).getBoundingClientRect();
    onStep(Math.max(0, Math.round((last * (event.clientX - left)) / width)));
  }

  return (
    <div
      class="graph"
      role="slider"
      tabIndex={0}
      aria-label={text.position}
      aria-valuemin={0}
      aria-valuemax={last}
      aria-valuenow={step}
      aria-valuetext={figure ? `${move}. ${title}: ${figure}` : move}
      onPointerDown={follow}
      onPointerMove={follow}
    >
      <p>
        <span>{title}</span>
        <b>{figure}</b>
        {move}
      </p>
      <div class="graph-plot">
        <Areas curve={curve} x={x} y={y} />
        <i class="graph-cursor" style={{ left: `${x(step)}%` }} />
        {review?.decisions.map(
          ({ move, expected, mistake }) =>
            mistake && (
              <i
                key={move}
                class="graph-mistake"
                style={{ left: `${x(move)}%`, top: `${y(expected)}%` }}
              />
            ),
        )}
      </div>
    </div>
  );
}

type Scale = (value: number) => number;

/** One shape, drawn twice and cut at zero: a colour for being ahead and one for being behind. */
function Areas({ curve, x, y }: { curve: Level[]; x: Scale; y: Scale }) {
  const [first, end] = [curve[0], curve[curve.length - 1]];
  if (!first || !end) return null;
  const line = curve.map(({ step, value }) => `${x(step)},${y(value)}`).join(" ");
  return (
    <>
      {[0, 50].map((top) => (
        <svg key={top} viewBox={`0 ${top} 100 50`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`${x(first.step)},50 ${line} ${x(end.step)},50`} />
          <polyline points={line} />
        </svg>
      ))}
    </>
  );
}
