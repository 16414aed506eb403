import { t } from "../../i18n";
import type { Day } from "../../net/protocol";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { playNext, startingFrom } from "./state";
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
