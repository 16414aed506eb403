import "./Stake.css";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n";
import type { Trick } from "../../net/protocol";

/** The ranks that take the trick, and what it is worth. */
export function Stake({ trick, redKing }: { trick: Trick; redKing: boolean }) {
  const [led] = trick.plays;
  if (!led) return null;
  const rank = rankOf(led.card);
  const { indices, ranks } = t().cards;
  return (
    <p
      key={`${rank}${trick.points}`}
      class="stake"
      role="img"
      aria-label={t().table.stake(ranks[rank], trick.points)}
    >
      <b>{indices[rank]}</b>
      {rank !== "7" && <i>{indices[7]}</i>}
      {redKing && rank !== "K" && (
        <i class="stake-king">
          {indices.K}
          <svg viewBox="0 0 10 10" aria-hidden="true">
            <path d="M5 9.5C-3 4 2-1.5 5 2.5 8-1.5 13 4 5 9.5Z" />
          </svg>
        </i>
      )}
      <span>{t().table.taker}</span>
      <strong data-rich={trick.points > 0}>{t().points(trick.points)}</strong>
    </p>
  );
}
