import "./Felt.css";
import { CardBack } from "../../cards/Card";
import { t } from "../../i18n";
import { at, type Point } from "./layout";

export function Talon({ count, spot }: { count: number; spot: Point }) {
  return (
    <div
      class="talon"
      role="img"
      aria-label={t().table.talon(count)}
      data-empty={count === 0}
      style={at(spot)}
    >
      <CardBack />
      <span key={count}>{count}</span>
    </div>
  );
}
