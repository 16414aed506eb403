import "./Spectate.lazy.css";
import { useLayoutEffect, useState } from "preact/hooks";
import { t } from "../../i18n/lazy/spectate";
import type { View } from "../../net/protocol";
import { Countdown } from "../../table/Countdown";
import type { Controls } from "../../table/controls";
import { describeHouseRules } from "../../table/prompt";
import { useLastDeal } from "../../table/result/useLastDeal";
import { isComputer, namesInText } from "../../table/seating";
import { Table } from "../../table/Table";
import { IconButton } from "../../ui/controls/Icon";
import { lazy } from "../../ui/layout/lazy";
import { Page } from "../../ui/layout/Page";
import { Shuffle } from "../../ui/layout/Shuffle";
import { ScoreSheet } from "../seat/ScoreSheet";
import { watched } from "../seat/state";
import { Result } from "./Result";
import { frame, latest, leave, spectate } from "./state";

const RulesSheet = lazy(async () => (await import("../learn/Rules")).RulesSheet);

export function Spectate() {
  const table = watched.value?.table;
  useLayoutEffect(() => (table === undefined ? undefined : spectate(table)), [table]);
  const shown = frame.value;
  const onward = useLastDeal(shown);
  if (!shown?.view.deal) return <BeforeTheDeal view={shown?.view} />;
  const controls: Controls = {
    legal: [],
    play: () => {},
    onBack: leave,
    result: <Result view={shown.view} onward={onward} />,
    ScoreSheet,
    menu: <RulesButton view={shown.view} />,
    hand: <Watching view={shown.view} />,
    clock: (seat) => <Clock seat={seat} />,
    absence,
  };
  return <Table frame={shown} controls={controls} />;
}

function BeforeTheDeal({ view }: { view: View | undefined }) {
  const text = t().spectate;
  const closed = view?.phase === "finished";
  return (
    <Page title={view ? text.watching : t().opening} onBack={leave}>
      <div class="opening">{!closed && <Shuffle />}</div>
      <p class="page-note" role="status">
        {view && (closed ? t().result.neverStarted : text.notBegun)}
      </p>
    </Page>
  );
}

/** In the menu's place. */
function RulesButton({ view }: { view: View }) {
  const [opened, open] = useState(false);
  return (
    <>
      <IconButton icon="book" label={t().menu.rules} onClick={() => open(true)} />
      {opened && view.phase === "playing" && <RulesSheet view={view} onClose={() => open(false)} />}
    </>
  );
}

/** In the hand's place. */
function Watching({ view }: { view: View }) {
  const text = t().spectate;
  const pairs = text.pairs(namesInText(view, [0, 2], " + "), namesInText(view, [1, 3], " + "));
  return (
    <section class="spectating" aria-label={text.watching}>
      <strong>{text.watching}</strong>
      <p>{view.players === 4 ? pairs : text.noHands}</p>
      <p>{describeHouseRules(view)}</p>
    </section>
  );
}

function Clock({ seat }: { seat: number }) {
  const now = latest.value;
  // The screen may still show an earlier turn than the one that is being timed.
  if (!now?.turnEnds || now.view.deal?.to_move !== seat) return null;
  return <Countdown until={now.turnEnds} />;
}

function absence(seat: number): string | null {
  const occupant = latest.value?.view.seats[seat];
  if (!occupant || isComputer(occupant)) return null;
  if (occupant.resigned) return t().presence.resigned;
  if (occupant.computer) return t().presence.standIn;
  return occupant.away ? t().seat.away : null;
}
