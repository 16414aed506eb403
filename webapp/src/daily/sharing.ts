// Sending the day's result from inside Telegram. Whatever fails, the share link still opens.
import { signal } from "@preact/signals";
import { screen } from "../state/screen";
import { connection } from "../state/server";
import { hasShareDialog, onShareDialogClosed, openShareDialog, shareInChat } from "../telegram";

const PREPARING_MS = 4_000;

interface Draft {
  url: string;
  text: string;
}

export const preparing = signal<Draft | null>(null);
/** The draft behind a dialog that has not reported back. */
let inDialog: Draft | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

export function shareInTelegram(draft: Draft): void {
  const retrying = preparing.value || inDialog;
  if (hasShareDialog && !retrying && connection.send({ type: "daily_share" })) {
    preparing.value = draft;
    timer = setTimeout(() => shareLink(draft), PREPARING_MS);
  } else {
    shareLink(draft);
  }
}

function shareLink({ url, text }: Draft): void {
  settle();
  if (screen.value === "daily") shareInChat(url, text);
}

function settle(): void {
  clearTimeout(timer);
  preparing.value = inDialog = null;
}

connection.on("daily_share", ({ prepared }) => {
  const draft = preparing.value;
  if (!draft) return;
  if (!prepared || screen.value !== "daily") return shareLink(draft);
  settle();
  inDialog = draft;
  openShareDialog(prepared);
});

onShareDialogClosed((failed) => {
  if (failed && inDialog) shareLink(inDialog);
  inDialog = null;
});
