import "./WaitingSeats.css";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { describeNotComing } from "../../table/prompt";
import { keptAt, levelName, nameInText, partnerSeat, seatName } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { Panel } from "../../ui/layout/Page";
import { Name } from "../../ui/text/Name";
import { LevelChoice } from "../computer/LevelChoice";
import { level } from "../computer/state";
import { absence } from "../seat/presence";
import { ask } from "../seat/state";
import { describeCall } from "./Awaited";

export function WaitingSeats({ view, onCall }: { view: View; onCall: () => void }) {
  const text = t().waiting;
  const hosting = view.host === view.seat;
  const empty = view.seats.filter((occupant) => !occupant).length;
  const free = empty - (view.kept?.length ?? 0);
  const starts = free ? text.startsAfter(empty) : text.startsOnceAccepted(empty);
  return (
    <Panel title={text.seats}>
      <ol class="rows waiting-seats">
        {view.seats.map((occupant, seat) => (
          <li key={seat} data-free={!occupant && !keptAt(view, seat)} data-empty={!occupant}>
            <span class="waiting-chair">
              {occupant && <Icon name={occupant.person ? "person" : "computer"} />}
            </span>
            <p>
              <bdi>
                <Name name={seatName(view, seat)} />
              </bdi>
              <span class="hint">{tags(view, seat).join(" · ")}</span>
            </p>
            {hosting && seat !== view.seat && <HostControls view={view} seat={seat} />}
          </li>
        ))}
      </ol>
      <p class="hint" role="status">
        {[...describeNotComing(view), empty ? starts : text.arranging].join(" ")}
      </p>
      {hosting && view.arranging && (
        <Button onClick={() => ask({ type: "start" })}>{text.start}</Button>
      )}
      {hosting && free > 0 && (
        <Button kind="plain" onClick={onCall}>
          {text.call}
        </Button>
      )}
      {hosting && free > 0 && <LevelChoice legend={t().computer.levelOfAdded} />}
      {hosting && free > 1 && free === empty && (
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
  const kept = keptAt(view, seat);
  const taken = view.seats[seat] || kept;
  // Other partners would make a rated rematch unrated.
  const swappable = !view.rated && (taken || view.seats[partner] || keptAt(view, partner));
  return (
    <>
      {seat !== partner && swappable && (
        <Button kind="small" onClick={() => ask({ type: "swap", seats: [seat, partner] })}>
          {text.makePartner}
        </Button>
      )}
      <Button
        kind="small"
        {...(kept && { label: text.withdrawOf(nameInText(view, seat)) })}
        onClick={() =>
          ask(taken ? { type: "free", seat } : { type: "fill", seat, level: level.value })
        }
      >
        {kept ? text.withdraw : taken ? text.free : text.addComputer}
      </Button>
    </>
  );
}

function tags(view: View, seat: number): string[] {
  const text = t().seat;
  const kept = keptAt(view, seat);
  return [
    kept ? describeCall(kept) : "",
    seat === view.host ? text.host : "",
    levelName(view, seat),
    seat === partnerSeat(view) ? text.partner : "",
    (seat !== view.seat && absence(seat)) || "",
  ].filter(Boolean);
}
