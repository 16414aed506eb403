import "./Group.lazy.css";
import { useCallback, useEffect, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/group";
import { type Failure, isFailure } from "../../net/connection";
import { useFreshNames } from "../../net/names";
import type { GroupPage } from "../../net/protocol";
import { connection } from "../../net/server";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Empty, Page } from "../../ui/layout/Page";
import { goHome } from "../seat/state";
import { Champions, Evenings, Standings, seasonName } from "./Results";
import { token } from "./state";

const PARTS = ["season", "allTime", "history"] as const;

export function Group() {
  const text = t().group;
  const [answer, setAnswer] = useState<GroupPage | Failure | null>(null);
  const load = useCallback(() => {
    connection.request({ type: "group_page", group: token.value }).then((next) => {
      if (!isFailure(next) || next.reason !== "offline") setAnswer(next);
    });
  }, [token.value]);
  useEffect(load, [load, connection.online.value]);
  useFreshNames(load, Boolean(answer && !isFailure(answer)));
  const retry = () => {
    setAnswer(null);
    load();
  };
  return (
    <Page title={text.title} onBack={goHome}>
      {!answer && <Empty icon="cup">{t().loading}</Empty>}
      {answer &&
        (isFailure(answer) ? <Refused failure={answer} retry={retry} /> : <Parts page={answer} />)}
    </Page>
  );
}

function Refused({ failure, retry }: { failure: Failure; retry: () => void }) {
  const text = t().group;
  const refusals: Partial<Record<string, string>> = { ...t().refusals, ...text.refusals };
  return (
    <>
      <div class="panel" role="alert">
        <Empty icon="friends">{refusals[failure.reason] ?? t().refused}</Empty>
      </div>
      {failure.reason !== "no_such_group" && <Button onClick={retry}>{text.retry}</Button>}
    </>
  );
}

function Parts({ page }: { page: GroupPage }) {
  const text = t().group;
  const [part, setPart] = useState<(typeof PARTS)[number]>("season");
  return (
    <>
      <header class="baize group-name">
        <h2>
          <bdi>{page.title}</bdi>
        </h2>
      </header>
      <Choice
        legend={text.show}
        options={PARTS}
        value={part}
        label={(each) => text.parts[each]}
        onChange={setPart}
      />
      {part === "season" && <Standings title={seasonName(page.season)} rows={page.season.rows} />}
      {part === "allTime" && <Standings title={text.parts.allTime} rows={page.all_time} />}
      {part === "history" && (
        <>
          <Champions seasons={page.champions} />
          <Evenings evenings={page.evenings} />
        </>
      )}
    </>
  );
}
