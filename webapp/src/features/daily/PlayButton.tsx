import { t } from "../../i18n";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { playNext, starting } from "./state";
import { type Day, nextDeal } from "./summary";

export function PlayButton({ day }: { day: Day }) {
  const text = t().daily;
  const next = nextDeal(day);
  const label = day.deals[next]?.state === "playing" ? text.resume : text.play;
  return (
    <Button disabled={!connection.online.value || starting.value} onClick={() => playNext(day.day)}>
      {label(next + 1)}
    </Button>
  );
}
