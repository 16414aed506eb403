import "./Awaited.css";
import { t } from "../../i18n";
import type { KeptFor, View } from "../../net/protocol";
import { seatName } from "../../table/seating";
import { Name } from "../../ui/text/Name";
import { TableLink } from "./Invitation";

/** Heads a waiting room in which every empty seat is kept for someone. */
export function Awaited({ view, kept }: { view: View; kept: KeptFor[] }) {
  const text = t().challenge;
  return (
    <section class="baize awaited" aria-label={text.waitingFor}>
      <h2>{text.waitingFor}</h2>
      <ul aria-live="polite">
        {kept.map((one) => (
          <li key={one.seat} aria-atomic="true">
            <bdi>
              <Name name={seatName(view, one.seat)} />
            </bdi>
            <span>{describeCall(one)}</span>
          </li>
        ))}
      </ul>
      {kept.some(({ call }) => call === "unreachable") && (
        <>
          <p class="hint">{text.sendLink}</p>
          <TableLink view={view} />
        </>
      )}
    </section>
  );
}

export function describeCall({ call }: KeptFor): string {
  return call ? t().seat.calls[call] : t().challenge.kept;
}
