import { useLayoutEffect, useRef } from "preact/hooks";
import { insideTelegram, onBackButton, showBackButton } from "../../telegram";
import { keepStepsBack, onBrowserBack } from "./address";

type Way = { current: (() => void) | undefined };

const ways = { screen: [] as Way[], sheet: [] as Way[] };
const all = () => [...ways.screen, ...ways.sheet];

function stepBack(): boolean {
  const nearest = all().pop();
  nearest?.current?.();
  // The step may lead to another screen with a way back, which then needs an entry again.
  setTimeout(refresh);
  return Boolean(nearest);
}

// Telegram has a button of its own, and in its web client the history is not ours to fill.
if (insideTelegram) onBackButton(stepBack);
else onBrowserBack(stepBack);

/** Waits for the render to end, so that the button does not blink between two screens. */
function refresh(): void {
  queueMicrotask(() => {
    if (insideTelegram) showBackButton(all().length > 0);
    else keepStepsBack(all().length);
  });
}

/** Gives Telegram's or the browser's Back this job while the component shows. Sheets come first. */
export function useBack(goBack: (() => void) | undefined, layer: keyof typeof ways = "screen") {
  const way = useRef(goBack);
  way.current = goBack;
  const offered = Boolean(goBack);
  useLayoutEffect(() => {
    if (!offered) return;
    ways[layer].push(way);
    refresh();
    return () => {
      ways[layer] = ways[layer].filter((other) => other !== way);
      refresh();
    };
  }, [offered, layer]);
}
