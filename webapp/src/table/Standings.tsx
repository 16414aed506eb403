import "./result.css";
import { t } from "../i18n";
import type { View } from "../net/protocol";
import { Name } from "../ui/text/Name";
import { scoreLines } from "./seating";

export function Standings({ view }: { view: View }) {
  const text = t().result;
  const gained = view.deal?.result?.game_points ?? [];
  return (
    <table class="result-standings">
      <thead>
        <tr>
          <th scope="col">{t().table.score}</th>
          <th scope="col">{text.thisDeal}</th>
          <th scope="col">{text.total}</th>
        </tr>
      </thead>
      <tbody>
        {scoreLines(view).map(({ seat, name }) => (
          <tr key={seat}>
            <th scope="row">
              <bdi>
                <Name name={name} />
              </bdi>
              {view.deal?.solo === seat && <small> {t().seat.solo}</small>}
            </th>
            <td>{gained[seat] ? `+${gained[seat]}` : "–"}</td>
            <td>{view.score[seat]}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
