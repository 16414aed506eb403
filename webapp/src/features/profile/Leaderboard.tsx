import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { useFreshNames } from "../../net/names";
import { Choice } from "../../ui/controls/Choice";
import { Empty, Page, Panel } from "../../ui/layout/Page";
import { Ranking } from "../../ui/layout/Ranking";
import { useReporting } from "../people/report/reporting";
import { goHome } from "../seat/state";
import { Restricted } from "./Restricted";
import { leaderboard, profile, refreshProfile, setListed } from "./state";

export function Leaderboard() {
  const text = t().profile;
  const top = leaderboard.value;
  useEffect(refreshProfile, []);
  useFreshNames(refreshProfile);
  const reporting = useReporting(top ?? []);
  const listing = profile.value && !profile.value.kept_out && (
    <Choice
      legend={text.listing}
      options={["shown", "hidden"] as const}
      value={profile.value.listed ? "shown" : "hidden"}
      label={(option) => text.listings[option]}
      onChange={(option) => setListed(option === "shown")}
    />
  );
  return (
    <Page title={text.leaderboard} onBack={goHome} footer={listing} sheet={reporting.sheet}>
      <Restricted />
      <Panel title={text.best}>
        {!top?.length && <Empty icon="cup">{top ? text.nobody : t().loading}</Empty>}
        <Ranking rows={top ?? []} figure={({ rating }) => <strong>{rating}</strong>} />
      </Panel>
      {reporting.button}
    </Page>
  );
}
