import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { stored } from "./stored";

function media(query: string): ReadonlySignal<boolean> {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return matches;
}

/** There is room for the sidebar and two people. The style sheets use the same width. */
export const wide = media("(min-width: 1000px)");

const systemIsDark = media("(prefers-color-scheme: dark)");
const chosen = stored<boolean | null>("dark", null);

export const dark = computed(() => chosen.value ?? systemIsDark.value);

/** Switching back to the system's theme follows the system again. */
export function switchTheme(): void {
  chosen.value = dark.value === systemIsDark.value ? !dark.value : null;
}
