import "./WaitingSeats.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { levelName, partnerSeat, seatName } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { Panel } from "../../ui/layout/Page";
import { LevelChoice } from "../computer/LevelChoice";
import { level } from "../computer/state";
import { absence } from "../seat/presence";
import { ask } from "../seat/state";

export function WaitingSeats({ view }: { view: View }) {
  const text = t().waiting;
  const hosting = view.host === view.seat;
  const free = view.seats.filter((occupant) => !occupant).length;
  return (
    <Panel title={text.seats}>
      <ol class="rows waiting-seats">
        {view.seats.map((occupant, seat) => (
          <li key={seat} data-free={!occupant}>
            <span class="waiting-chair">
              {occupant && <Icon name={occupant.person ? "person" : "computer"} />}
            </span>
            <p>
              <bdi>{seatName(view, seat)}</bdi>
              <span class="hint cut">{tags(view, seat).join(" · ")}</span>
            </p>
            {hosting && seat !== view.seat && <HostControls view={view} seat={seat} />}
          </li>
        ))}
      </ol>
      <p class="hint" role="status">
        {text.startsAfter(free)}
      </p>
      {hosting && <LevelChoice legend={t().computer.levelOfAdded} />}
      {hosting && free > 1 && (
        <Button kind="plain" onClick={() => ask({ type: "fill", level: level.value })}>
          {text.fill}
        </Button>
      )}
    </Panel>
  );
}

/** The host's choice of a partner settles both pairs. */
function HostControls({ view, seat }: { view: View; seat: number }) {
  const text = t().waiting;
  const partner = partnerSeat(view) ?? seat;
  const taken = view.seats[seat];
  return (
    <>
      {seat !== partner && (taken || view.seats[partner]) && (
        <Button kind="small" onClick={() => ask({ type: "swap", seats: [seat, partner] })}>
          {text.makePartner}
        </Button>
      )}
      <Button
        kind="small"
        onClick={() =>
          ask(taken ? { type: "free", seat } : { type: "fill", seat, level: level.value })
        }
      >
        {taken ? text.free : text.addComputer}
      </Button>
    </>
  );
}

function tags(view: View, seat: number): string[] {
  const text = t().seat;
  return [
    seat === view.host ? text.host : "",
    levelName(view, seat),
    seat === partnerSeat(view) ? text.partner : "",
    (seat !== view.seat && absence(seat)) || "",
  ].filter(Boolean);
}
