import "./Profile.lazy.css";
import { useEffect, useState } from "preact/hooks";
import { language, t } from "../../i18n";
import type { PastMatch, Profile as Results } from "../../net/protocol";
import { userName } from "../../net/server";
import { company, scoreInText } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { Confirm } from "../../ui/layout/Confirm";
import { Empty, Page, Panel } from "../../ui/layout/Page";
import { show } from "../../ui/navigation/screen";
import { signed } from "../../ui/text/figures";
import { openReplay } from "../coach/replay/state";
import { goHome } from "../seat/state";
import { forgetMe, profile, refreshProfile } from "./state";

export function Profile() {
  const text = t().profile;
  const [asking, setAsking] = useState(false);
  useEffect(refreshProfile, []);
  const question = (
    <Confirm
      question={text.askForget}
      consequence={text.forgetting}
      action={text.forget}
      onConfirm={forgetMe}
      onClose={() => setAsking(false)}
    />
  );
  return (
    <Page
      title={text.title}
      onBack={goHome}
      lead={<Figures results={profile.value} />}
      sheet={asking && question}
    >
      <History matches={profile.value?.history} />
      <Button kind="plain" onClick={() => setAsking(true)}>
        {text.forget}
      </Button>
    </Page>
  );
}

function Figures({ results }: { results: Results | null }) {
  const text = t().profile;
  return (
    <section class="baize profile-card" aria-label={text.results}>
      <h2>
        <bdi>{userName.value || text.results}</bdi>
      </h2>
      <dl>
        {(["rating", "rank", "played", "won"] as const).map((figure) => (
          <div key={figure}>
            <dt>{text[figure]}</dt>
            <dd>{results?.[figure] ?? "–"}</dd>
          </div>
        ))}
      </dl>
      {results?.rating === null && <p class="hint">{text.unrated}</p>}
    </section>
  );
}

function History({ matches }: { matches: PastMatch[] | undefined }) {
  const text = t().profile;
  return (
    <Panel title={text.history}>
      {!matches?.length && <Empty icon="cup">{matches ? text.noHistory : t().loading}</Empty>}
      <ol class="rows profile-history">
        {matches?.map((match) => (
          <Past key={match.table} match={match} />
        ))}
      </ol>
    </Panel>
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
      <button type="button" onClick={() => openReplay(match.table, () => show("profile"))}>
        <span>{company(match)}</span>
        <strong data-won={match.won}>
          {match.won ? text.win : text.loss} {scoreInText(match)}
        </strong>
        <span class="hint">{notes.filter(Boolean).join(" · ")}</span>
        <span class="hint">{match.rating_change !== null && signed(match.rating_change)}</span>
        <span class="unseen">{t().coach.review}</span>
        <Icon name="next" />
      </button>
    </li>
  );
}
