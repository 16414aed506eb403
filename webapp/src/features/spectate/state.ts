// The table that is watched with no seat.
import { signal } from "@preact/signals";
import { t } from "../../i18n/lazy/spectate";
import { type Failure, isFailure } from "../../net/connection";
import type { PublicView, View } from "../../net/protocol";
import { ASK_AGAIN_MS, connection } from "../../net/server";
import { Presenter } from "../../table/presenter";
import { NO_SEAT } from "../../table/seating";
import { showInAddress } from "../../ui/navigation/address";
import { notifyFailure } from "../../ui/notice";
import { isOpen, watched } from "../seat/state";

const presenter = new Presenter();
let code: string | null = null;
let askAgain: ReturnType<typeof setTimeout> | undefined;

export const frame = presenter.frame;
/** The newest view, and by `performance.now()` when its move is due. */
export const latest = signal<{ view: View; turnEnds: number | null } | null>(null);

/** Follows the table until the function that it returns is called. */
export function spectate(table: string): () => void {
  code = table;
  showInAddress(table, { watching: true });
  sync();
  return () => {
    if (!isOpen(table)) connection.request({ type: "unwatch", table });
    code = latest.value = null;
    clearTimeout(askAgain);
    presenter.clear();
  };
}

export function leave(): void {
  showInAddress(null);
  watched.value?.onBack();
}

async function sync(): Promise<void> {
  const table = code;
  if (table === null) return;
  const answer = await connection.request({ type: "spectate", table });
  if (table === code && isFailure(answer)) recover(answer);
}

function recover(failure: Failure): void {
  if (failure.reason === "offline") return;
  if (failure.reason === "unavailable") {
    clearTimeout(askAgain);
    askAgain = setTimeout(sync, ASK_AGAIN_MS);
  } else {
    leave();
  }
  // Only a link or a code leads to a table that cannot be watched, and they asked for a seat.
  notifyFailure(failure, { ...t().spectate.refusals, not_allowed: t().refusals.table_full });
}

function follow(shown: PublicView): void {
  const view: View = { ...shown, seat: NO_SEAT, invitation: null };
  const turnEnds = view.time_left === null ? null : performance.now() + view.time_left;
  latest.value = { view, turnEnds };
  presenter.push(view);
}

connection.on("table", (view) => view.seat === null && view.table === code && follow(view));
connection.on("error", (news) => news.table === code && recover(news));
connection.onResync(sync);
