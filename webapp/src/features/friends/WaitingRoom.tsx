import "./WaitingRoom.css";
import { useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { connection } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { launch } from "../../telegram";
import { Button } from "../../ui/controls/Button";
import { lazy } from "../../ui/layout/lazy";
import { Page, Panel } from "../../ui/layout/Page";
import { houseRulesInWords, lengthInWords } from "../seat/HouseRules";
import { goHome, leaveTable } from "../seat/state";
import { Unreachable } from "../settings/Unreachable";
import { Awaited } from "./Awaited";
import { Invitation } from "./Invitation";
import { SetupForm } from "./SetupForm";
import { configure, unconfirmed } from "./state";
import { WaitingSeats } from "./WaitingSeats";

const CallSheet = lazy(async () => (await import("../people/CallSheet")).CallSheet);

export function WaitingRoom({ view }: { view: View }) {
  const { waiting: text, challenge, rematch } = t();
  const [calling, setCalling] = useState(false);
  const { kept = [] } = view;
  const allKept =
    !view.arranging && kept.length === view.seats.filter((occupant) => !occupant).length;
  const offer = view.is_rematch ? rematch : allKept && view.players === 2 && challenge;
  const leave = (
    <Button kind="plain" disabled={!connection.online.value} onClick={leaveTable}>
      {offer && !hasOtherPeople(view) ? offer.withdraw : text.leave}
    </Button>
  );
  return (
    <Page
      title={(offer || text).title}
      onBack={goHome}
      lead={
        allKept ? (
          <Awaited view={view} kept={kept} />
        ) : (
          !view.arranging && <Invitation view={view} />
        )
      }
      footer={allKept && leave}
      sheet={calling && <CallSheet table={view.table} onClose={() => setCalling(false)} />}
    >
      <p class="page-note waiting-stake" role="status">
        {view.is_rematch && (view.rated ? rematch.rated : rematch.unrated)}
      </p>
      <WaitingSeats view={view} onCall={() => setCalling(true)} />
      {launch.userId && <Unreachable />}
      {/* Other terms would make a rated rematch unrated. */}
      {view.host === view.seat && !view.rated ? (
        <SetupForm setup={unconfirmed.value ?? view} onChange={configure} />
      ) : (
        <Terms view={view} />
      )}
      {!allKept && leave}
    </Page>
  );
}

function Terms({ view }: { view: View }) {
  const { setup } = t();
  return (
    <Panel title={setup.houseRules}>
      <ul class="rows waiting-rules">
        <li>{lengthInWords(view)}</li>
        {houseRulesInWords(view.rules, view.players === 3).map((rule) => (
          <li key={rule}>{rule}</li>
        ))}
        <li>{setup.clockHint(view.clock)}</li>
      </ul>
    </Panel>
  );
}
