// Sending a link to a chat. In Telegram, whatever fails, the share link still opens.
import { signal } from "@preact/signals";
import { isFailure } from "../../net/connection";
import type { Request } from "../../net/protocol";
import { connection } from "../../net/server";
import {
  hasShareDialog,
  insideTelegram,
  onShareDialogClosed,
  openShareDialog,
  shareInChat,
} from "../../telegram";
import { notifyFailure } from "../notice";

const PREPARING_MS = 4_000;

interface Draft {
  url: string;
  text: string;
}

/** A draft of which the server can prepare a message with a button. */
interface Prepared extends Draft {
  request: Request & { type: "share" | "daily_share" | "evening_share" };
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

export async function sharePrepared(draft: Prepared): Promise<void> {
  // A second tap means that the wait was too long, or that the dialog may never have shown.
  const retrying = preparing.value || inDialog;
  if (!hasShareDialog || retrying) return fallBack(draft);

  preparing.value = draft;
  timer = setTimeout(() => fallBack(draft), PREPARING_MS);
  const answer = await connection.request(draft.request);
  if (preparing.value !== draft) return;
  settle();
  if (isFailure(answer) && answer.reason === "not_allowed") {
    notifyFailure(answer);
  } else if (!isFailure(answer) && answer.prepared && draft.isWanted()) {
    inDialog = draft;
    openShareDialog(answer.prepared);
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

onShareDialogClosed((failed) => {
  if (failed && inDialog) fallBack(inDialog);
  inDialog = null;
});
