// What leaves the app: a file to save, and the privacy policy.
import { language } from "../../i18n";
import { onServer } from "../../net/address";
import { downloadInTelegram, insideTelegram, openInBrowser } from "../../telegram";

export function saveFile({ path, file_name }: { path: string; file_name: string }): void {
  const href = onServer(path);
  if (insideTelegram) downloadInTelegram(href, file_name);
  else Object.assign(document.createElement("a"), { href, download: file_name }).click();
}

/** Beside the app, which stays open. */
export function openPolicy(): void {
  const href = onServer(`/privacy?lang=${language.value}`);
  if (insideTelegram) openInBrowser(href);
  else open(href, "_blank", "noopener");
}
