import "./Profile.lazy.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import { useFreshNames } from "../../net/names";
import type { Profile as Results } from "../../net/protocol";
import { userName } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { Page } from "../../ui/layout/Page";
import { goHome } from "../seat/state";
import { History } from "./History";
import { AskToForget } from "./privacy/AskToForget";
import { openPrivacy } from "./privacy/listing";
import { RatingGraph } from "./RatingGraph";
import { Restricted } from "./Restricted";
import { profile, refreshProfile } from "./state";

export function Profile() {
  const text = t().profile;
  const [asking, setAsking] = useState(false);
  useEffect(refreshProfile, []);
  useFreshNames(refreshProfile);
  return (
    <Page
      title={text.title}
      onBack={goHome}
      lead={<Figures results={profile.value} />}
      sheet={asking && <AskToForget onClose={() => setAsking(false)} />}
    >
      <Restricted />
      <RatingGraph ratings={profile.value?.ratings.map(({ rating }) => rating) ?? []} />
      <History matches={profile.value?.history} />
      <Button kind="plain" onClick={openPrivacy}>
        {text.privacy}
      </Button>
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
