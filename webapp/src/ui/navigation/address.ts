// The page's address names the open table, so a reload returns to it with no help from storage.
import { launch } from "../../telegram";

interface Bookmark {
  deal?: number;
  seat?: number;
  /** The table in the address is watched with no seat. */
  watching?: boolean;
}

/** Whether this page has been open before, and so has followed its launch link. */
export const reloaded = Boolean(history.state?.launched);

/** Where in a replay the page was before its reload. The address itself stays fit to pass on. */
export const bookmark: Bookmark = history.state?.bookmark ?? {};

/** The table to open at start-up. A launch link counts once: a reload does not follow it again. */
export function launchTable(): string | null {
  const addressed = new URLSearchParams(location.search).get("table");
  return reloaded ? addressed : (launch.startParam ?? addressed);
}

export function showInAddress(code: string | null, bookmark?: Bookmark): void {
  const url = new URL(location.href);
  if (code) url.searchParams.set("table", code);
  else url.searchParams.delete("table");
  history.replaceState({ launched: true, bookmark }, "", url);
}

/** Without the hash, which holds the user's own launch data. */
export function linkToTable(code: string): string {
  return `${location.origin}${location.pathname}?table=${code}`;
}
