import { useRef } from "preact/hooks";
import { cardName } from "../cards/Card";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { narrate } from "./narration";
import type { Frame } from "./presenter";

const KEPT_LINES = 40;

/** The match as a screen reader follows it. */
export function Log({ frame }: { frame: Frame }) {
  const log = useRef({ view: null as View | null, lines: [] as string[], dropped: 0 }).current;
  const renamed = (one: View["seats"][number], seat: number) =>
    one?.name && one.name !== frame.view.seats[seat]?.name;
  // The old lines may name someone who has been forgotten.
  if (log.view?.seats.some(renamed)) log.dropped += log.lines.splice(0).length;
  log.lines.push(...narrate(log.view, frame, cardName));
  log.dropped += log.lines.splice(0, log.lines.length - KEPT_LINES).length;
  log.view = frame.view;
  return (
    <div class="unseen" role="log" aria-label={t().table.log}>
      {log.lines.map((line, index) => (
        <p key={log.dropped + index}>{line}</p>
      ))}
    </div>
  );
}
