import { t } from "../../i18n/lazy/quick";
import type { Crowd } from "../../net/protocol";
import { Shuffle } from "../../ui/layout/Shuffle";
import { duration } from "../../ui/text/figures";
import { isolated } from "../../ui/text/isolated";
import { shortened } from "../../ui/text/shortened";
import { useSecondsUntil } from "../../ui/useSecondsUntil";
import { alertEnd, crowd } from "./crowd";
import { ended, type Search, search } from "./state";

/** How the search stands, and who else is about. */
export function Status({ barredUntil }: { barredUntil: number }) {
  const { search: text, quick } = t();
  const barredFor = Math.max(useSecondsUntil(barredUntil), 0);
  const idle = barredFor ? text.barred : ended.value ? quick.ended : text.idle;
  if (crowd.value?.kept_out && !search.value) {
    return (
      <section class="baize searching">
        <Shuffle still />
        <h2>{text.keptOut}</h2>
        <p class="hint">{text.keptOutHint}</p>
      </section>
    );
  }
  return (
    <section class="baize searching">
      <Shuffle still={!search.value} />
      <div aria-live="polite">
        <h2>{search.value ? quick.searching : idle}</h2>
        {search.value?.first && <p>{text.first}</p>}
      </div>
      {search.value && <Progress search={search.value} />}
      {!search.value && barredFor > 0 && (
        <>
          <p role="timer">{duration(barredFor)}</p>
          <p class="hint">{text.barredHint}</p>
        </>
      )}
      <ul class="crowd">{crowd.value && <Others crowd={crowd.value} />}</ul>
    </section>
  );
}

function Progress({ search: { since, computersAt, asking } }: { search: Search }) {
  const text = t().search;
  const waited = Math.max(-useSecondsUntil(since), 0);
  const computersIn = computersAt && Math.max(Math.round((computersAt - since) / 1000) - waited, 0);
  const computers = computersIn === null ? "\u00a0" : text.computersIn(computersIn);
  return (
    <>
      <p role="timer">{duration(waited)}</p>
      <p class="hint">{asking ? text.asking(asking) : computers}</p>
    </>
  );
}

function Others({ crowd: { waiting, searchers, findable, playing } }: { crowd: Crowd }) {
  const { search: text, quick, calls } = t();
  const end = alertEnd();
  const named = searchers.map(({ name, players, any_size }) => {
    const who = name ? isolated(shortened(name)) : text.someone;
    return any_size ? who : `${who} (${calls.tableFor(players)})`;
  });
  if (waiting > named.length) named.push("…");
  return (
    <>
      <li>{waiting ? `${quick.waiting(waiting)}: ${named.join(", ")}` : text.nobodyWaits}</li>
      <li>
        {playing ? text.playing(playing) : text.nobodyPlays}
        {findable > 0 && ` · ${text.findable(findable)}`}
      </li>
      {end && <li class="crowd-alert">{quick.callingUntil(end)}</li>}
    </>
  );
}
