import "./Home.css";
import { useEffect } from "preact/hooks";
import { Card } from "../cards/Card";
import { t } from "../i18n";
import { readCode, spokenCode } from "../net/codes";
import type { NewTable, TableSummary } from "../net/protocol";
import { openFriendsTable } from "../state/hosting";
import { openTables, refreshTables, typedCode, userName } from "../state/lobby";
import { search } from "../state/queue";
import { show } from "../state/screen";
import { createTable, joinTable } from "../state/table";
import { company, scoreInText } from "../table/seating";
import { Button } from "../ui/Button";
import { Page, Panel } from "../ui/Page";

const COMPUTER_GAME: NewTable = { players: 2, rules: { target: 3 }, computers: ["normal"] };
const SEVENS = ["7a", "7l", "7b", "7h"] as const;
const REFRESH_MS = 10_000;

export function Home() {
  const text = t().home;

  useEffect(() => {
    refreshTables();
    const timer = setInterval(() => openTables.value.length > 0 && refreshTables(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);

  return (
    <Page>
      <header class="home-banner">
        <div class="home-fan" aria-hidden="true">
          {SEVENS.map((card) => (
            <Card key={card} card={card} />
          ))}
        </div>
        <h1>Sedma</h1>
        <p>{userName.value ? text.playingAs(`\u2068${userName.value}\u2069`) : text.tagline}</p>
      </header>
      <Button onClick={() => createTable(COMPUTER_GAME)}>{text.playComputer}</Button>
      <Button onClick={() => show("quick")}>
        {search.value ? t().quick.searching : t().quick.title}
      </Button>
      <Button onClick={openFriendsTable}>{text.playFriends}</Button>
      {openTables.value.length > 0 && (
        <Panel title={text.yourTables}>
          <ul class="home-tables">
            {openTables.value.map((summary) => (
              <OpenTable key={summary.table} summary={summary} />
            ))}
          </ul>
        </Panel>
      )}
      <JoinByCode />
      <div class="button-row">
        <Button kind="plain" onClick={() => show("profile")}>
          {t().profile.title}
        </Button>
        <Button kind="plain" onClick={() => show("leaderboard")}>
          {t().profile.leaderboard}
        </Button>
      </div>
    </Page>
  );
}

function JoinByCode() {
  const text = t().home;
  const typed = typedCode.value;
  return (
    <Panel title={text.haveCode}>
      <form
        class="field-row"
        onSubmit={(event) => {
          event.preventDefault();
          joinTable(typed);
        }}
      >
        <input
          value={typed}
          onInput={(event) => {
            typedCode.value = event.currentTarget.value;
          }}
          aria-label={text.code}
          placeholder={text.code}
          autocapitalize="characters"
          autocomplete="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <Button kind="plain" type="submit" disabled={!readCode(typed)}>
          {text.join}
        </Button>
      </form>
    </Panel>
  );
}

function OpenTable({ summary }: { summary: TableSummary }) {
  const text = t().home;
  return (
    <li>
      <button type="button" onClick={() => joinTable(summary.table)}>
        <strong>{company(summary) || spokenCode(summary.table)}</strong>
        <span class="hint">
          {summary.phase === "waiting" ? text.waiting : scoreInText(summary)}
        </span>
        {summary.on_turn && <span class="home-turn">{text.yourTurn}</span>}
      </button>
    </li>
  );
}
