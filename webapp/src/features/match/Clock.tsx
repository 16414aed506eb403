import { t } from "../../i18n";
import { duration } from "../../ui/text/figures";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { cancelAt, turnEnds } from "../seat/presence";
import { latest } from "../seat/state";

const URGENT_SECONDS = 5;

export function Clock({ seat }: { seat: number }) {
  // The screen may still show an earlier turn than the one that is being timed.
  if (turnEnds.value === null || latest.value?.deal?.to_move !== seat) return null;
  return <Countdown until={Math.min(turnEnds.value, cancelAt.value ?? Infinity)} />;
}

function Countdown({ until }: { until: number }) {
  const seconds = Math.max(useSecondsUntil(until), 0);
  return (
    <span
      class="seat-clock"
      role="timer"
      aria-label={t().presence.timeLeft}
      data-urgent={seconds <= URGENT_SECONDS}
    >
      {duration(seconds)}
    </span>
  );
}
