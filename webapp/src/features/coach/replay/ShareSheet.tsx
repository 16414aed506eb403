import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/review";
import type { ReplayAnswer } from "../../../net/protocol";
import { connection } from "../../../net/server";
import { Button } from "../../../ui/controls/Button";
import { LinkField } from "../../../ui/controls/LinkField";
import { saveFile } from "../../../ui/device/files";
import { canShare, shareLink } from "../../../ui/device/sharing";
import { Sheet } from "../../../ui/layout/Sheet";
import { linkToTable } from "../../../ui/navigation/address";
import { attempt } from "../../../ui/notice";

async function download(match: string): Promise<void> {
  const file = await attempt({ type: "download", match });
  if (file) saveFile(file);
}

export function ShareSheet({ replay, onClose }: { replay: ReplayAnswer; onClose: () => void }) {
  const text = t().review;
  return (
    <Sheet title={text.share} onClose={onClose}>
      <p>{replay.shareable ? text.sharing : text.sealed}</p>
      {replay.shareable && <Link match={replay.match} />}
      <div class="button-row">
        {replay.shareable && (
          <Button kind="plain" onClick={() => download(replay.match)}>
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
  const text = t().review;
  const [url, setUrl] = useState("");
  useEffect(() => {
    attempt({ type: "replay_link", match }).then((answer) => {
      if (answer) setUrl(answer.link ?? linkToTable(answer.parameter));
    });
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
