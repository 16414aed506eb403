// The page's address names the open table, so a reload returns to it with no help from storage.
import { launch } from "../telegram";

/** Whether this page has been open before, and so has followed its launch link. */
export const reloaded = Boolean(history.state?.launched);

/** The table to open at start-up. A launch link counts once: a reload does not follow it again. */
export function launchTable(): string | null {
  const addressed = new URLSearchParams(location.search).get("table");
  return reloaded ? addressed : (launch.startParam ?? addressed);
}

export function showInAddress(code: string | null): void {
  const url = new URL(location.href);
  if (code) url.searchParams.set("table", code);
  else url.searchParams.delete("table");
  history.replaceState({ launched: true }, "", url);
}

/** Without the hash, which holds the user's own launch data. */
export function linkToTable(code: string): string {
  return `${location.origin}${location.pathname}?table=${code}`;
}
