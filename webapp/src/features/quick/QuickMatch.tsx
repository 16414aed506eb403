import "./QuickMatch.lazy.css";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n/lazy/quick";
import type { WouldResign } from "../../net/protocol";
import { connection } from "../../net/server";
import { isInSight } from "../../telegram";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Page, Panel } from "../../ui/layout/Page";
import { Sheet } from "../../ui/layout/Sheet";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { SIZES } from "../seat/PlayersChoice";
import { joinTable } from "../seat/state";
import { obstacle } from "../settings/reach";
import { Unreachable } from "../settings/Unreachable";
import { alertEnd, crowd, refreshCrowd, setAlert } from "./crowd";
import { Findable } from "./Findable";
import { Status } from "./Status";
import {
  atStake,
  cancelSearch,
  changeWish,
  findMatch,
  leaveQuickMatch,
  resignAndSearch,
  search,
  wish,
} from "./state";

const REFRESH_MS = 3_000;
const ANY_SIZE = 0;
const ALERT_MINUTES = [15, 60, 180];

export function QuickMatch() {
  const text = t().search;
  const barredUntil = crowd.value?.barred_for ? crowd.value.at + crowd.value.barred_for : 0;
  useEffect(() => {
    refreshCrowd();
    const timer = setInterval(() => isInSight() && refreshCrowd(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [connection.online.value]);

  return (
    <Page
      title={t().quick.title}
      onBack={leaveQuickMatch}
      lead={<Status barredUntil={barredUntil} />}
      footer={<MainButton barredUntil={barredUntil} />}
      sheet={atStake.value && <Warning match={atStake.value} />}
    >
      {!search.value && crowd.value?.findable_at && (
        <div class="panel">
          <Findable />
        </div>
      )}
      {!crowd.value?.kept_out && (
        <>
          <Wishes />
          <Alert />
          <p class="hint page-note">{text.about}</p>
        </>
      )}
    </Page>
  );
}

/** One button for both jobs, so that it keeps the focus. */
function MainButton({ barredUntil }: { barredUntil: number }) {
  const barred = useSecondsUntil(barredUntil) > 0 || Boolean(crowd.value?.kept_out);
  return search.value ? (
    <Button kind="plain" onClick={cancelSearch}>
      {t().cancel}
    </Button>
  ) : (
    <Button disabled={barred} onClick={findMatch}>
      {t().search.find}
    </Button>
  );
}

function Wishes() {
  const { search: text, quick, setup } = t();
  const { players, any_size, people_only } = wish.value;
  return (
    <section class="panel wishes" aria-label={setup.match}>
      <Choice<number>
        legend={setup.players}
        options={[ANY_SIZE, ...SIZES]}
        value={any_size ? ANY_SIZE : players}
        label={(size) => size || text.anySize}
        onChange={(size) => changeWish({ players: size || 2, any_size: size === ANY_SIZE })}
      />
      <Choice
        legend={text.opponents}
        options={["anyone", "peopleOnly"] as const}
        value={people_only ? "peopleOnly" : "anyone"}
        label={(option) => (option === "anyone" ? text.anyone : quick.peopleOnly)}
        hint={people_only ? text.peopleOnlyHint : text.anyoneHint}
        onChange={(option) => changeWish({ people_only: option === "peopleOnly" })}
      />
    </section>
  );
}

function Alert() {
  const text = t().search;
  const [end, alert] = [alertEnd(), crowd.value?.alert];
  return (
    <Panel title={text.alert}>
      <div class="button-row alert-times">
        {ALERT_MINUTES.map((minutes) => (
          <Button key={minutes} kind="plain" onClick={() => setAlert(minutes)}>
            {minutes < 60 ? text.minutes(minutes) : text.hours(minutes / 60)}
          </Button>
        ))}
      </div>
      <div class="note-row">
        <p role="status">
          {end && alert ? (
            <>
              <strong>{t().quick.callingUntil(end)}</strong>{" "}
              <span class="hint">{text.callsLeft(alert.calls_left)}</span>
            </>
          ) : (
            <span class="hint">
              {text.alertHint} {!obstacle.value && text.mayClose}
            </span>
          )}
        </p>
        {end && (
          <Button kind="small" onClick={() => setAlert(0)}>
            {text.stopAlert}
          </Button>
        )}
      </div>
      {end && <Unreachable />}
    </Panel>
  );
}

function Warning({ match }: { match: WouldResign }) {
  const text = t().search;
  function close(): void {
    atStake.value = null;
  }
  function goBack(): void {
    close();
    joinTable(match.table);
  }
  return (
    <Sheet title={text.unfinished} onClose={close}>
      <p>{match.rated ? text.resigningRated : text.resigning}</p>
      <Button onClick={goBack}>{text.backToMatch}</Button>
      <Button kind="danger" onClick={resignAndSearch}>
        {text.resignAndSearch}
      </Button>
      <Button kind="plain" onClick={close}>
        {t().cancel}
      </Button>
    </Sheet>
  );
}
