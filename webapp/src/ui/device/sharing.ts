// Sending a link to a chat. In Telegram, whatever fails, the share link still opens.
import { signal } from "@preact/signals";
import { connection } from "../../net/server";
import {
  hasShareDialog,
  insideTelegram,
  onShareDialogClosed,
  openShareDialog,
  shareInChat,
} from "../../telegram";

const PREPARING_MS = 4_000;

interface Draft {
  url: string;
  text: string;
}

/** A draft of which the server can prepare a message with a button. */
interface Prepared extends Draft {
  request: { type: "share"; table: string } | { type: "daily_share"; table?: never };
  /** False once the user has moved on. */
  isWanted(): boolean;
}

export const canShare = insideTelegram || "share" in navigator;
export const preparing = signal<Prepared | null>(null);
/** The draft in a dialog that has not reported back. */
let inDialog: Prepared | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;

export function shareLink({ url, text }: Draft): void {
  if (insideTelegram) shareInChat(url, text);
  // Closing the dialog rejects too, and needs no answer.
  else navigator.share({ url, text }).catch(() => {});
}

export function sharePrepared(draft: Prepared): void {
  // A second tap means that the wait was too long, or that the dialog may never have shown.
  const retrying = preparing.value || inDialog;
  if (insideTelegram && hasShareDialog && !retrying && connection.send(draft.request)) {
    preparing.value = draft;
    timer = setTimeout(() => fallBack(draft), PREPARING_MS);
  } else {
    fallBack(draft);
  }
}

function fallBack(draft: Prepared): void {
  settle();
  if (draft.isWanted()) shareLink(draft);
}

function settle(): void {
  clearTimeout(timer);
  preparing.value = inDialog = null;
}

function openDialog({ table, prepared }: { table?: string; prepared: string | null }): void {
  const draft = preparing.value;
  if (!draft || draft.request.table !== table) return;
  if (!prepared || !draft.isWanted()) {
    fallBack(draft);
    return;
  }
  settle();
  inDialog = draft;
  openShareDialog(prepared);
}

connection.on("share", openDialog);
connection.on("daily_share", openDialog);

connection.on("error", ({ table, reason }) => {
  if (!table || preparing.value?.request.table !== table) return;
  if (reason === "not_allowed") settle();
  else fallBack(preparing.value);
});

onShareDialogClosed((failed) => {
  if (failed && inDialog) fallBack(inDialog);
  inDialog = null;
});
