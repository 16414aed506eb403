import { t } from "../i18n";
import type { Day } from "../net/daily";
import { playNext, startingFrom } from "../state/daily";
import { connection } from "../state/server";
import { Button } from "../ui/Button";
import { nextDeal } from "./summary";

export function PlayButton({ day }: { day: Day }) {
  const text = t().daily;
  const next = nextDeal(day);
  const label = day.deals[next]?.state === "playing" ? text.resume : text.play;
  return (
    <Button disabled={!connection.online.value || startingFrom.value !== null} onClick={playNext}>
      {label(next + 1)}
    </Button>
  );
}
