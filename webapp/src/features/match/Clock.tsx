import { Countdown } from "../../table/Countdown";
import { cancelAt, turnEnds } from "../seat/presence";
import { latest } from "../seat/state";

export function Clock({ seat }: { seat: number }) {
  // The screen may still show an earlier turn than the one that is being timed.
  if (turnEnds.value === null || latest.value?.deal?.to_move !== seat) return null;
  return <Countdown until={Math.min(turnEnds.value, cancelAt.value ?? Infinity)} />;
}
