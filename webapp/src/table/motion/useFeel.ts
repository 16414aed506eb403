import { useEffect, useRef } from "preact/hooks";
import type { View } from "../../net/protocol";
import { feel } from "../../ui/device/feel";
import type { Frame } from "../presenter";

/** One touch or sound for each frame: that of its greatest news. */
export function useFeel(frame: Frame | null): void {
  const last = useRef<Frame | null>(null);
  useEffect(() => {
    const before = last.current;
    last.current = frame;
    if (!frame) return;
    if (before?.view.version === frame.view.version && before.moment === frame.moment) return;
    const event = newsOf(before?.view, frame);
    if (event) feel(event);
  }, [frame]);
}

function newsOf(before: View | undefined, { view, moment, burn }: Frame) {
  const [was, deal] = [before?.deal, view.deal];
  if (!deal) return null;
  if (moment === "result") {
    // A match that is played out shows its last deal first.
    const winners = view.ending && view.ending !== "played" ? view.credited : deal.result?.winners;
    return was && (winners?.includes(view.seat) ? "win" : "lose");
  }
  if (was?.number !== deal.number) return "deal";
  if (burn) return "burn";
  if (deal.tricks > was.tricks) return "take";
  if (deal.to_move === view.seat) return "turn";
  // Our own card was felt when it left the hand.
  return was.to_move === view.seat ? null : "play";
}
