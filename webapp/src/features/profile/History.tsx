import "./History.lazy.css";
import { language } from "../../i18n";
import { t } from "../../i18n/lazy/profile";
import type { PastMatch } from "../../net/protocol";
import { company, scoreInText, seatName } from "../../table/seating";
import { Icon } from "../../ui/controls/Icon";
import { Empty, Panel } from "../../ui/layout/Page";
import { show } from "../../ui/navigation/screen";
import { signed } from "../../ui/text/figures";
import { openReplay } from "../coach/replay/state";
import { ChallengeButton } from "../people/ChallengeButton";
import { whyItEnded } from "./ending";

export function History({ matches }: { matches: PastMatch[] | undefined }) {
  const text = t().profile;
  return (
    <Panel title={text.history}>
      {!matches?.length && <Empty icon="cup">{matches ? text.noHistory : t().loading}</Empty>}
      <ol class="rows history">
        {matches?.map((match) => (
          <li key={match.table}>
            <Summary match={match} />
            <Aftermath match={match} />
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function Summary({ match }: { match: PastMatch }) {
  const text = t().profile;
  const day = new Date(match.ended_at).toLocaleDateString(language.value, {
    day: "numeric",
    month: "short",
  });
  const quick = match.kind === "quick";
  const change = match.rating_change;
  return (
    <button type="button" onClick={() => openReplay(match.table, () => show("profile"))}>
      <span>{company(match)}</span>
      <strong data-won={match.won}>
        {match.won ? text.win : text.loss} {scoreInText(match)}
      </strong>
      <span class="hint">{quick ? `${day} · ${t().quick.title}` : day}</span>
      <span class="hint">{change === null ? quick && t().past.unrated : signed(change)}</span>
      <span class="unseen">{t().coach.review}</span>
      <Icon name="next" />
    </button>
  );
}

function Aftermath({ match }: { match: PastMatch }) {
  const why = whyItEnded(match);
  const others = match.seats.flatMap(({ person }, seat) => (person ? { person, seat } : []));
  return (
    <div data-several={others.length > 1}>
      {why && <p>{why}</p>}
      {others.map(({ person, seat }) => (
        <ChallengeButton
          key={seat}
          person={person}
          name={seatName(match, seat)}
          among={others.length > 1}
        />
      ))}
    </div>
  );
}
