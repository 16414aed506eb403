import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/lazy/evening";
import { Button } from "../../../ui/controls/Button";
import { LinkField } from "../../../ui/controls/LinkField";
import { canShare, preparing } from "../../../ui/device/sharing";
import { duration } from "../../../ui/text/figures";
import { useSecondsUntil } from "../../../ui/useSecondsUntil";
import { linkOf, share } from "../actions";
import type { Evening } from "../state";

interface Props {
  evening: Evening;
  headline: string;
  children: ComponentChildren;
}

/** The patch of felt that opens each of the evening's screens. */
export function Lead({ evening: { title }, headline, children }: Props) {
  return (
    <section class="baize evening-lead">
      {title && <bdi>{title}</bdi>}
      <h2 aria-live="polite">{headline}</h2>
      {children}
    </section>
  );
}

export function Countdown({
  until,
  say = String,
}: {
  until: number;
  say?: (left: string) => string;
}) {
  return <p role="timer">{say(duration(Math.max(useSecondsUntil(until), 0)))}</p>;
}

export function Invite({ evening, quiet }: { evening: Evening; quiet?: boolean }) {
  const text = t().invitation;
  return (
    <>
      {canShare && (
        <Button kind={quiet ? "plain" : "gold"} onClick={() => share(evening)}>
          {preparing.value ? text.preparing : text.share}
        </Button>
      )}
      <LinkField url={linkOf(evening)} label={text.link} />
    </>
  );
}
