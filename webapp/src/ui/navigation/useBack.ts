import { useLayoutEffect, useRef } from "preact/hooks";
import { onBackButton, showBackButton } from "../../telegram";

type Way = { current: (() => void) | undefined };

const ways = { screen: [] as Way[], sheet: [] as Way[] };
const nearest = () => [...ways.screen, ...ways.sheet].pop();

onBackButton(() => nearest()?.current?.());

/** Waits for the render to end, so that the button does not blink between two screens. */
function refresh(): void {
  queueMicrotask(() => showBackButton(Boolean(nearest())));
}

/** Gives Telegram's back button this job while the component shows. Sheets come before screens. */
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
