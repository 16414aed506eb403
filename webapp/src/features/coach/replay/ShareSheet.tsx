import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { t } from "../../../i18n";
import type { ReplayAnswer, ReplayLink } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { downloadInTelegram, insideTelegram } from "../../../telegram";
import { Button } from "../../../ui/controls/Button";
import { LinkField } from "../../../ui/controls/LinkField";
import { canShare, shareLink } from "../../../ui/device/sharing";
import { Sheet } from "../../../ui/layout/Sheet";
import { linkToTable } from "../../../ui/navigation/address";

const latestLink = signal<ReplayLink | null>(null);

connection.on("replay_link", (link) => {
  latestLink.value = link;
});

connection.on("download", ({ path, file_name }) => {
  const href = location.origin + path;
  if (insideTelegram) downloadInTelegram(href, file_name);
  else Object.assign(document.createElement("a"), { href, download: file_name }).click();
});

export function ShareSheet({ replay, onClose }: { replay: ReplayAnswer; onClose: () => void }) {
  const text = t().coach;
  return (
    <Sheet title={text.share} onClose={onClose}>
      <p>{replay.shareable ? text.sharing : text.sealed}</p>
      {replay.shareable && <Link match={replay.match} />}
      <div class="button-row">
        {replay.shareable && (
          <Button
            kind="plain"
            onClick={() => connection.send({ type: "download", match: replay.match })}
          >
            {text.download}
          </Button>
        )}
        <Button kind="plain" onClick={onClose}>
          {t().close}
        </Button>
      </div>
    </Sheet>
  );
}

/** The link is fetched ahead, since a browser lets a page share or copy only straight after a tap. */
function Link({ match }: { match: string }) {
  const text = t().coach;
  const known = latestLink.value?.match === match && latestLink.value;
  const url = known ? (known.link ?? linkToTable(known.parameter)) : "";
  useEffect(() => {
    connection.send({ type: "replay_link", match });
  }, [match, connection.online.value]);

  return (
    <>
      {canShare && (
        <Button disabled={!url} onClick={() => shareLink({ url, text: text.message })}>
          {text.send}
        </Button>
      )}
      <LinkField url={url} label={text.link} />
    </>
  );
}
