import { signal } from "@preact/signals";
import { t } from "../i18n";

const NOTICE_MS = 5_000;

export const notice = signal<string | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

export function notify(text: string): void {
  notice.value = text;
  clearTimeout(timer);
  timer = setTimeout(() => {
    notice.value = null;
  }, NOTICE_MS);
}

export function notifyRefusal(reason: string): void {
  const known: Partial<Record<string, string>> = t().refusals;
  notify(known[reason] ?? t().refused);
}
