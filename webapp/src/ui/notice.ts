import { signal } from "@preact/signals";
import { t } from "../i18n";
import { type Failure, isFailure } from "../net/connection";
import type { Answer, Request } from "../net/protocol";
import { connection } from "../net/server";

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

/** What a refusal means for one kind of request, where that is more than its usual text says. */
type Meanings = Partial<Record<string, string>>;

/** A socket that is down has a notice of its own. */
export function notifyFailure({ reason }: Failure, meanings: Meanings = {}): void {
  const known: Meanings = { ...t().refusals, ...meanings };
  if (reason !== "offline") notify(known[reason] ?? t().refused);
}

/** A request whose failure needs no more than a notice, and gives null. */
export async function attempt<Asked extends Request>(
  request: Asked,
  meanings?: Meanings,
): Promise<Answer<Asked> | null> {
  const answer = await connection.request(request);
  if (!isFailure(answer)) return answer;
  notifyFailure(answer, meanings);
  return null;
}
