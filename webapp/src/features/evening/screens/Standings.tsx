import { t } from "../../../i18n/lazy/evening";
import type { EveningAnswer, EveningStanding } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Sheet } from "../../../ui/layout/Sheet";
import { Name } from "../../../ui/text/Name";
import { hasScores, nameOf, scoreOf } from "../words";

export function Standings(props: { evening: EveningAnswer; onExplain: () => void }) {
  const { evening, onExplain } = props;
  const ranked = hasScores(evening);
  return (
    <section class="panel" aria-label={t().standings.title}>
      <div class="evening-heading">
        <h2>{t().standings.title}</h2>
        <Button kind="small" onClick={onExplain}>
          {t().scoring.title}
        </Button>
      </div>
      <ol class="rows ranking evening-standings">
        {evening.standings.map((one) => (
          <li key={one.number} aria-current={one.you}>
            <span class="ranking-rank" data-rank={ranked ? one.rank : undefined}>
              {ranked ? one.rank : "–"}
            </span>
            <div>
              <bdi>
                <Name name={nameOf(one)} />
              </bdi>
              <Details standing={one} evening={evening} />
            </div>
            <b>{scoreOf(one.score)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** The score of each round, and a word on someone who is not playing on. */
function Details({ standing, evening }: { standing: EveningStanding; evening: EveningAnswer }) {
  const text = t().standings;
  const { rounds, state } = standing;
  const away = state === "left" || (state !== "in" && evening.phase === "playing");
  const scores = evening.round > 1 ? rounds.filter((score) => score !== null) : [];
  if (scores.length === 0 && !away) return null;
  return (
    <small>
      {away && <em>{text.states[state]} </em>}
      {scores.length > 0 && <span class="unseen">{text.byRound} </span>}
      {scores.map(scoreOf).join("\u2002")}
    </small>
  );
}

export function ScoringSheet({ onClose }: { onClose: () => void }) {
  const text = t().scoring;
  return (
    <Sheet title={text.title} onClose={onClose}>
      <ul class="rows evening-facts">
        <li>{text.round}</li>
        <li>{text.missed}</li>
        <li>{text.ties}</li>
      </ul>
      <Button onClick={onClose}>{t().close}</Button>
    </Sheet>
  );
}
