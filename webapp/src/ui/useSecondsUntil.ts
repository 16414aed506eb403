import { useEffect, useState } from "preact/hooks";

const TICK_MS = 250;

/** Whole seconds until a moment of `performance.now()`, negative once it has passed. */
export function useSecondsUntil(moment: number): number {
  const read = () => Math.ceil((moment - performance.now()) / 1000);
  const [, redraw] = useState(read);
  useEffect(() => {
    const timer = setInterval(() => redraw(read()), TICK_MS);
    return () => clearInterval(timer);
  });
  return read();
}
