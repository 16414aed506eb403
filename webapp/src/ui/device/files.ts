// What leaves the app: a file to save, and a page to read.
import { onServer } from "../../net/address";
import { downloadInTelegram, insideTelegram, openInBrowser } from "../../telegram";

export function saveFile({ path, file_name }: { path: string; file_name: string }): void {
  const href = onServer(path);
  if (insideTelegram) downloadInTelegram(href, file_name);
  else Object.assign(document.createElement("a"), { href, download: file_name }).click();
}

/** Beside the app, which stays open. */
export function openPage(path: string): void {
  if (insideTelegram) openInBrowser(onServer(path));
  else open(onServer(path), "_blank", "noopener");
}
