import "./Leaderboard.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import { leaderboard, profile, refreshProfile, setListed } from "../state/profile";
import { goHome } from "../state/table";
import { Choice } from "../ui/Choice";
import { Empty, Page, Panel } from "../ui/Page";

export function Leaderboard() {
  const text = t().profile;
  const top = leaderboard.value;
  useEffect(refreshProfile, []);
  const listing = profile.value && (
    <Choice
      legend={text.listing}
      options={["shown", "hidden"] as const}
      value={profile.value.listed ? "shown" : "hidden"}
      label={(option) => text.listings[option]}
      onChange={(option) => setListed(option === "shown")}
    />
  );
  return (
    <Page title={text.leaderboard} onBack={goHome} footer={listing}>
      <Panel title={text.best}>
        {!top?.length && <Empty icon="cup">{top ? text.nobody : text.loading}</Empty>}
        <ol class="rows leaderboard">
          {top?.map(({ rank, name, rating, you }, row) => (
            <li key={row} aria-current={you}>
              <span class="leaderboard-rank" data-rank={rank}>
                {rank}
              </span>
              <bdi>{name || t().seat.guest(rank)}</bdi>
              <strong>{rating}</strong>
            </li>
          ))}
        </ol>
      </Panel>
    </Page>
  );
}
