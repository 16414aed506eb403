import { t } from "../i18n";
import { duration } from "../ui/text/figures";
import { useSecondsUntil } from "../ui/useSecondsUntil";

const URGENT_SECONDS = 5;

export function Countdown({ until }: { until: number }) {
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
