import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/privacy";
import { connection } from "../../../net/server";
import { Button } from "../../../ui/controls/Button";
import { Toggle } from "../../../ui/controls/Switch";
import { openPolicy, saveFile } from "../../../ui/device/files";
import { Page, Panel } from "../../../ui/layout/Page";
import { attempt } from "../../../ui/notice";
import { goHome } from "../../seat/state";
import { AskToForget } from "./AskToForget";
import { askListing, listing } from "./listing";

export function Privacy() {
  const { privacy: text, profile } = t();
  const [asking, setAsking] = useState(false);
  const online = connection.online.value;
  useEffect(() => {
    if (online) askListing();
  }, [online]);
  return (
    <Page
      title={text.title}
      onBack={goHome}
      sheet={asking && <AskToForget onClose={() => setAsking(false)} />}
    >
      <Panel title={text.kept}>
        <p>{text.summary}</p>
        <Button kind="plain" onClick={openPolicy}>
          {text.policy}
        </Button>
      </Panel>
      <Panel title={profile.boards}>
        {listing.value ? (
          <Toggle
            label={text.listed}
            hint={text.listedHint}
            on={listing.value.listed}
            onChange={(listed) => askListing({ listed })}
          />
        ) : (
          <p class="hint">{t().loading}</p>
        )}
      </Panel>
      <Panel title={text.data}>
        <Download />
        <Button kind="plain" onClick={() => setAsking(true)}>
          {profile.forget}
        </Button>
      </Panel>
    </Page>
  );
}

function Download() {
  const text = t().privacy;
  const [making, setMaking] = useState(false);
  async function download(): Promise<void> {
    setMaking(true);
    const file = await attempt({ type: "export" }, { rate_limited: text.tooOften });
    setMaking(false);
    if (file) saveFile(file);
  }
  return (
    <>
      <p class="hint">{text.downloadHint}</p>
      <Button disabled={making || !connection.online.value} onClick={download}>
        {text.download}
      </Button>
    </>
  );
}
