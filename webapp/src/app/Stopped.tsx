import "./Stopped.css";
import { t } from "../i18n";
import type { Stop } from "../net/connection";
import { connection } from "../net/server";
import { closeApp, insideTelegram } from "../telegram";
import { Button } from "../ui/controls/Button";
import { Page } from "../ui/layout/Page";
import { Shuffle } from "../ui/layout/Shuffle";

/** The server has turned this page away, and trying again by itself would not help. */
export function Stopped({ reason }: { reason: Stop }) {
  const text = t().stopped;
  return (
    <Page>
      <section class="baize stopped">
        <Shuffle still />
        <h1>{text.titles[reason]}</h1>
        <p role="alert">{text.advice[reason]}</p>
      </section>
      {reason !== "expired" && <Button onClick={() => connection.open()}>{text.retry}</Button>}
      {insideTelegram && (
        <Button kind="plain" onClick={closeApp}>
          {t().close}
        </Button>
      )}
    </Page>
  );
}
