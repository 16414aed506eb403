// What the sections of the owner's page are made of.
import type { ComponentChildren, FunctionComponent } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/admin/page";
import { type Failure, isFailure } from "../../net/connection";
import type { Answer, Request } from "../../net/protocol";
import { connection } from "../../net/server";
import { isInSight } from "../../telegram";
import { Button } from "../../ui/controls/Button";
import type { IconName } from "../../ui/controls/Icon";

export interface SectionProps {
  onBack: () => void;
}

export interface Section {
  /** Small letters alone. The start parameter `admin-NAME` opens it. */
  name: string;
  icon: IconName;
  words: () => { title: string; hint: string };
  /** A whole `Page`. */
  Screen: FunctionComponent<SectionProps>;
}

interface Asking<Given> {
  answer: Given | Failure | null;
  /** For the answer to a change, where that is of the same kind. */
  show: (answer: Given) => void;
  reload: () => void;
}

/** Asks at once, after each reconnect, and every `everyMs` while the app is in sight. */
export function useAnswer<Asked extends Request>(
  request: Asked,
  everyMs?: number,
): Asking<Answer<Asked>> {
  const [answer, show] = useState<Answer<Asked> | Failure | null>(null);
  const reload = async () => {
    const next = await connection.request(request);
    if (!isFailure(next) || next.reason !== "offline") show(next);
  };
  useEffect(() => {
    reload();
    const timer = everyMs && setInterval(() => isInSight() && reload(), everyMs);
    return () => clearInterval(timer);
  }, [JSON.stringify(request), connection.online.value]);
  return { answer, show, reload };
}

interface AnsweredProps<Given> {
  asking: Asking<Given>;
  children: (answer: Given) => ComponentChildren;
}

/** Draws an answer once it is here, or else says why it is not. */
export function Answered<Given extends { type: string }>(props: AnsweredProps<Given>) {
  const { answer, reload } = props.asking;
  if (!answer) return <p class="empty">{t().loading}</p>;
  if (!isFailure(answer)) return <>{props.children(answer)}</>;
  const refusals: Partial<Record<string, string>> = t().refusals;
  return (
    <>
      <p class="panel" role="alert">
        {refusals[answer.reason] ?? t().refused}
      </p>
      <Button onClick={reload}>{t().admin.retry}</Button>
    </>
  );
}
