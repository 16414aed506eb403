import { useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/evening";
import type { EveningStanding } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { Page } from "../../../ui/layout/Page";
import { Name } from "../../../ui/text/Name";
import { goHome } from "../../seat/state";
import type { Evening } from "../state";
import { describePlace, hasScores, nameOf, ownStanding, scoreOf } from "../words";
import { Lead } from "./Lead";
import { ScoringSheet, Standings } from "./Standings";

/** Equals share a step. Any more of them are counted, and named in the standings. */
const NAMES_ON_A_STEP = 3;

export function Finished({ evening }: { evening: Evening }) {
  const text = t().podium;
  const [explaining, setExplaining] = useState(false);
  const { ending, round, rounds } = evening;
  const played = hasScores(evening);
  const contenders = evening.standings.filter((one) => one.played);
  const hasPodium = contenders.length > 0;
  const winners = contenders.filter(({ rank }) => rank === 1).length;
  const won = winners > 1 ? text.youShare : text.youWin;
  const over = hasPodium && ownStanding(evening)?.rank === 1 ? won : text.over;
  return (
    <Page
      title={t().evening.title}
      onBack={goHome}
      lead={
        <Lead evening={evening} headline={played ? over : text.off}>
          {hasPodium && <Podium standings={contenders} />}
          {played && <p>{hasPodium ? describePlace(evening) : text.nobodyPlayed}</p>}
          {ending && ending !== "played" && (!played || round < rounds) && (
            <p>{text.endings[ending]}</p>
          )}
        </Lead>
      }
      sheet={explaining && <ScoringSheet onClose={() => setExplaining(false)} />}
    >
      {played && <Standings evening={evening} onExplain={() => setExplaining(true)} />}
      <Button onClick={goHome}>{t().result.home}</Button>
    </Page>
  );
}

function Podium({ standings }: { standings: EveningStanding[] }) {
  const text = t().podium;
  return (
    <ol class="podium" aria-label={text.title}>
      {[1, 2, 3].map((rank) => {
        const equals = standings.filter((one) => one.rank === rank);
        const more = equals.length - NAMES_ON_A_STEP;
        return (
          equals[0] && (
            <li key={rank} data-rank={rank}>
              {equals.slice(0, NAMES_ON_A_STEP).map((one) => (
                <bdi key={one.number}>
                  <Name name={nameOf(one)} />
                </bdi>
              ))}
              {more > 0 && <small>{text.andMore(more)}</small>}
              <div>
                <b>{rank}</b> {scoreOf(equals[0].score)}
              </div>
            </li>
          )
        );
      })}
    </ol>
  );
}
