import "./QuickMatch.css";
import { t } from "../../i18n";
import type { Wish } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Page, Panel } from "../../ui/layout/Page";
import { Shuffle } from "../../ui/layout/Shuffle";
import { duration } from "../../ui/text/figures";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { PlayersChoice } from "../seat/PlayersChoice";
import { goHome } from "../seat/state";
import { cancelSearch, findMatch, type Search, search, wish } from "./state";

export function QuickMatch() {
  return search.value ? <Searching search={search.value} /> : <Wishes />;
}

function Wishes() {
  const { quick: text, setup } = t();
  const { players, people_only } = wish.value;
  const change = (part: Partial<Wish>) => {
    wish.value = { ...wish.value, ...part };
  };
  return (
    <Page
      title={text.title}
      onBack={goHome}
      footer={<Button onClick={() => findMatch()}>{text.find}</Button>}
    >
      <Panel title={setup.match}>
        <div class="wishes">
          <PlayersChoice value={players} onChange={(count) => change({ players: count })} />
          <Choice
            legend={text.opponents}
            options={["anyone", "peopleOnly"] as const}
            value={people_only ? "peopleOnly" : "anyone"}
            label={(option) => text[option]}
            hint={people_only ? text.peopleOnlyHint : text.anyoneHint}
            onChange={(option) => change({ people_only: option === "peopleOnly" })}
          />
        </div>
      </Panel>
      <p class="hint page-note">{text.about}</p>
    </Page>
  );
}

function Searching({ search }: { search: Search }) {
  const text = t().quick;
  const waited = Math.max(-useSecondsUntil(search.since), 0);
  const computersIn =
    search.computersAt && Math.round((search.computersAt - search.since) / 1000) - waited;
  const cancel = (
    <Button kind="plain" onClick={cancelSearch}>
      {t().cancel}
    </Button>
  );
  return (
    <Page title={text.title} onBack={cancelSearch} footer={cancel}>
      <section class="baize searching">
        <Shuffle />
        <h2 aria-live="polite">{text.searching}</h2>
        <p role="timer">{duration(waited)}</p>
        <p>{text.tableFor(search.players)}</p>
        {search.people_only && <p class="hint">{text.peopleOnlyHint}</p>}
        {computersIn !== null && <p class="hint">{text.computersIn(Math.max(computersIn, 0))}</p>}
      </section>
    </Page>
  );
}
