// Sending an invitation from inside Telegram. Whatever fails, the share link still opens.
import { signal } from "@preact/signals";
import { hasShareDialog, onShareDialogClosed, openShareDialog, shareInChat } from "../telegram";
import { connection } from "./server";
import { ask, isOpen } from "./table";

const PREPARING_MS = 4_000;

interface Invitation {
  table: string;
  url: string;
  text: string;
}

export const preparing = signal<Invitation | null>(null);
/** The invitation in a dialog that has not reported back. */
let inDialog: Invitation | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

export function shareInTelegram(invitation: Invitation): void {
  // A second tap means that the wait was too long, or that the dialog may never have shown.
  const retrying = preparing.value || inDialog;
  if (hasShareDialog && !retrying && ask({ type: "share" })) {
    preparing.value = invitation;
    timer = setTimeout(() => shareLink(invitation), PREPARING_MS);
  } else {
    shareLink(invitation);
  }
}

function shareLink({ table, url, text }: Invitation): void {
  settle();
  if (isOpen(table)) shareInChat(url, text);
}

function settle(): void {
  clearTimeout(timer);
  preparing.value = inDialog = null;
}

connection.on("share", ({ table, prepared }) => {
  const invitation = preparing.value;
  if (invitation?.table !== table) return;
  if (!prepared || !isOpen(table)) return shareLink(invitation);
  settle();
  inDialog = invitation;
  openShareDialog(prepared);
});

connection.on("error", ({ table, reason }) => {
  if (!preparing.value || preparing.value.table !== table) return;
  if (reason === "not_allowed") settle();
  else shareLink(preparing.value);
});

onShareDialogClosed((failed) => {
  if (failed && inDialog) shareLink(inDialog);
  inDialog = null;
});
