import "./WaitingRoom.css";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { connection } from "../state/server";
import { away, goHome, leaveTable } from "../state/table";
import { partnerSeat, seatName } from "../table/seating";
import { Button } from "../ui/Button";
import { Page, Panel } from "../ui/Page";
import { Invitation } from "./Invitation";

export function WaitingRoom({ view }: { view: View }) {
  const { waiting: text, setup } = t();
  const { target, turn, burning } = view.rules;
  const free = view.seats.filter((occupant) => !occupant).length;
  return (
    <Page title={text.title} onBack={goHome}>
      <Invitation view={view} />
      <Panel title={text.seats}>
        <ol class="waiting-seats">
          {view.seats.map((occupant, seat) => (
            <li key={seat} data-free={!occupant}>
              <bdi>{seatName(view, seat)}</bdi>
              <span class="hint">{tags(view, seat).join(" · ")}</span>
            </li>
          ))}
        </ol>
        <p class="hint" role="status">
          {text.startsAfter(free)}
        </p>
      </Panel>
      <Panel title={setup.houseRules}>
        <p>
          {text.target(target)} {setup.turnHints[turn]} {setup.burningHints[burning]}
        </p>
      </Panel>
      <Button kind="plain" disabled={!connection.online.value} onClick={leaveTable}>
        {text.leave}
      </Button>
    </Page>
  );
}

function tags(view: View, seat: number): string[] {
  const text = t().seat;
  return [
    seat === view.host ? text.host : "",
    seat === partnerSeat(view) ? text.partner : "",
    seat !== view.seat && away.value[seat] ? text.away : "",
  ].filter(Boolean);
}
