import { useCallback, useRef, useState } from "preact/hooks";
import { feel } from "../../ui/device/feel";
import type { Frame } from "../presenter";
import { NO_SEAT } from "../seating";

/**
 * The last deal of a match has its result like any other, before that of the match. While it is
 * due, this gives the way onward. Someone who opens a finished table goes straight to its end.
 */
export function useLastDeal(frame: Frame | null): (() => void) | null {
  const followed = useRef<string | null>(null);
  const [read, setRead] = useState<string | null>(null);
  const { table = null, ending, seat = NO_SEAT, credited = [] } = frame?.view ?? {};
  const won = credited.includes(seat);
  const onward = useCallback(() => {
    setRead(table);
    if (seat !== NO_SEAT) feel(won ? "win" : "lose");
  }, [table, seat, won]);
  if (frame?.moment !== "result") followed.current = table;
  return ending === "played" && followed.current === table && read !== table ? onward : null;
}
