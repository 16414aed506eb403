// The page's address names the open table, so a reload returns to it with no help from storage.
import { launch } from "../../telegram";

interface Bookmark {
  deal?: number;
  seat?: number;
  move?: number;
  /** The table in the address is watched with no seat. */
  watching?: boolean;
}

/** Whether this page has been open before, and so has followed its launch link. */
export const reloaded = Boolean(history.state?.launched);

/** Where in a replay the page was before its reload. The address itself stays fit to pass on. */
export const bookmark: Bookmark = history.state?.bookmark ?? {};

let shown: { url: string; state: object | null } = { url: location.href, state: history.state };
/** The depth of the entry that the page was on when it last looked. */
let reached = depth();

/** The table to open at start-up. A launch link counts once: a reload does not follow it again. */
export function launchTable(): string | null {
  const addressed = new URLSearchParams(location.search).get("table");
  return reloaded ? addressed : (launch.startParam ?? addressed);
}

export function showInAddress(code: string | null, bookmark?: Bookmark): void {
  const url = new URL(location.href);
  if (code) url.searchParams.set("table", code);
  else url.searchParams.delete("table");
  shown = { url: url.href, state: { launched: true, bookmark } };
  history.replaceState({ ...shown.state, depth: depth() }, "", shown.url);
}

/** Gives the browser's Back an entry to take for each step back that the app offers. */
export function keepStepsBack(steps: number): void {
  while (depth() < steps) {
    history.replaceState({ ...shown.state, depth: depth() }, "", shown.url);
    history.pushState({ ...shown.state, depth: depth() + 1 }, "", shown.url);
  }
  reached = depth();
}

/** Where `stepBack` gives false, Back goes on past the app's spare entries and leaves it. */
export function onBrowserBack(stepBack: () => boolean): void {
  addEventListener("popstate", ({ state }) => {
    if (!state) return; // A new hash, which reloads the page.
    const wentBack = depth() < reached;
    reached = depth();
    // An entry has the address of its own time, and a reload must find the present one.
    history.replaceState({ ...shown.state, depth: reached }, "", shown.url);
    if (wentBack && !stepBack()) history.back();
  });
}

function depth(): number {
  return history.state?.depth ?? 0;
}

/** Without the hash, which holds the user's own launch data. */
export function linkToTable(code: string): string {
  return `${location.origin}${location.pathname}?table=${code}`;
}
