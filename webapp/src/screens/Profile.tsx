import "./Profile.css";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../i18n";
import type { PastMatch, Profile as Results } from "../net/protocol";
import { forgetMe, profile, refreshProfile } from "../state/profile";
import { goHome } from "../state/table";
import { company, scoreInText } from "../table/seating";
import { Button } from "../ui/Button";
import { Confirm } from "../ui/Confirm";
import { signed } from "../ui/figures";
import { Page, Panel } from "../ui/Page";

export function Profile() {
  const text = t().profile;
  const [asking, setAsking] = useState(false);
  useEffect(refreshProfile, []);
  return (
    <Page title={text.title} onBack={goHome}>
      {profile.value ? <Overview results={profile.value} /> : <p class="hint">{text.loading}</p>}
      <Button kind="plain" onClick={() => setAsking(true)}>
        {text.forget}
      </Button>
      {asking && (
        <Confirm
          question={text.askForget}
          consequence={text.forgetting}
          action={text.forget}
          onConfirm={forgetMe}
          onClose={() => setAsking(false)}
        />
      )}
    </Page>
  );
}

function Overview({ results }: { results: Results }) {
  const text = t().profile;
  return (
    <>
      <Panel title={text.results}>
        <dl class="profile-figures">
          {(["rating", "rank", "played", "won"] as const).map((figure) => (
            <div key={figure}>
              <dt class="hint">{text[figure]}</dt>
              <dd>{results[figure] ?? "–"}</dd>
            </div>
          ))}
        </dl>
        {results.rating === null && <p class="hint">{text.unrated}</p>}
      </Panel>
      <Panel title={text.history}>
        {results.history.length === 0 && <p>{text.noHistory}</p>}
        <ol class="profile-history">
          {results.history.map((match) => (
            <Past key={match.table} match={match} />
          ))}
        </ol>
      </Panel>
    </>
  );
}

function Past({ match }: { match: PastMatch }) {
  const text = t().profile;
  const day = new Date(match.ended_at).toLocaleDateString(language.value, {
    day: "numeric",
    month: "short",
  });
  const notes = [day, match.kind === "quick" && t().quick.title, text.endings[match.ending]];
  return (
    <li>
      <span>{company(match)}</span>
      <strong>
        {match.won ? text.win : text.loss} {scoreInText(match)}
      </strong>
      <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
      <span class="hint">{match.rating_change !== null && signed(match.rating_change)}</span>
    </li>
  );
}
