import "./Evening.lazy.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n/lazy/evening";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { Page, Panel } from "../../ui/layout/Page";
import { Shuffle } from "../../ui/layout/Shuffle";
import { goHome } from "../seat/state";
import { create } from "./actions";
import { Finished } from "./screens/Finished";
import { Gathering } from "./screens/Gathering";
import { Playing } from "./screens/Playing";
import { evening, followed } from "./state";

const PHASES = { gathering: Gathering, playing: Playing, finished: Finished };

export function Evening() {
  const shown = evening.value;
  if (!followed.value) return <Introduction />;
  if (shown) {
    const Phase = PHASES[shown.phase];
    return <Phase evening={shown} />;
  }
  return (
    <Page title={t().evening.title} onBack={goHome}>
      <div class="opening">
        <Shuffle />
      </div>
    </Page>
  );
}

/** Nothing is made until the user asks, so a curious tap leaves no evening behind. */
function Introduction() {
  const text = t().planning;
  const [busy, setBusy] = useState(false);
  async function plan(): Promise<void> {
    setBusy(true);
    await create();
    setBusy(false);
  }
  return (
    <Page
      title={t().evening.title}
      onBack={goHome}
      lead={
        <section class="baize evening-lead">
          <Icon name="podium" />
          <h2>{text.headline}</h2>
        </section>
      }
      footer={
        <Button disabled={busy || !connection.online.value} onClick={plan}>
          {text.create}
        </Button>
      }
    >
      <Panel title={text.how}>
        <ul class="rows evening-facts">
          <li>{text.everyone}</li>
          <li>{text.partners}</li>
          <li>{text.comeAndGo}</li>
        </ul>
      </Panel>
      <p class="hint page-note">{text.inGroup}</p>
    </Page>
  );
}
