import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { useFreshNames } from "../../net/names";
import { Choice } from "../../ui/controls/Choice";
import { Empty, Page, Panel } from "../../ui/layout/Page";
import { Ranking } from "../../ui/layout/Ranking";
import { goHome } from "../seat/state";
import { leaderboard, profile, refreshProfile, setListed } from "./state";

export function Leaderboard() {
  const text = t().profile;
  const top = leaderboard.value;
  useEffect(refreshProfile, []);
  useFreshNames(refreshProfile);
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
        {!top?.length && <Empty icon="cup">{top ? text.nobody : t().loading}</Empty>}
        <Ranking rows={top ?? []} figure={({ rating }) => <strong>{rating}</strong>} />
      </Panel>
    </Page>
  );
}
