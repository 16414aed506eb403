import "./WaitingRoom.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { Page, Panel } from "../../ui/layout/Page";
import { goHome, leaveTable } from "../seat/state";
import { Invitation } from "./Invitation";
import { SetupForm } from "./SetupForm";
import { configure, unconfirmed } from "./state";
import { WaitingSeats } from "./WaitingSeats";

export function WaitingRoom({ view }: { view: View }) {
  const { waiting: text, setup } = t();
  const { target, turn, burning } = view.rules;
  return (
    <Page title={text.title} onBack={goHome} lead={<Invitation view={view} />}>
      <WaitingSeats view={view} />
      {view.host === view.seat ? (
        <SetupForm setup={unconfirmed.value ?? view} onChange={configure} />
      ) : (
        <Panel title={setup.houseRules}>
          <ul class="rows waiting-rules">
            <li>{text.target(target)}</li>
            <li>{setup.turnHints[turn]}</li>
            <li>{setup.burningHints[burning]}</li>
            <li>{setup.clockHint(view.clock)}</li>
          </ul>
        </Panel>
      )}
      <Button kind="plain" disabled={!connection.online.value} onClick={leaveTable}>
        {text.leave}
      </Button>
    </Page>
  );
}
