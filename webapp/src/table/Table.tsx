import "./Table.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { forbidClosingBySwipe } from "../telegram";
import { BackButton } from "../ui/navigation/BackButton";
import { Name } from "../ui/text/Name";
import type { Controls } from "./controls";
import { Felt } from "./felt/Felt";
import { LastTrickSheet } from "./felt/LastTrick";
import { Seat } from "./felt/Seat";
import { useKeptFocus } from "./focus";
import { Hand } from "./hand/Hand";
import { Log } from "./Log";
import { Choreography } from "./motion/Choreography";
import { paced } from "./motion/tempo";
import { type Frame, holdOf } from "./presenter";
import { describePass, describeTrick, describeTurn } from "./prompt";
import { Score } from "./result/Score";
import { OpenScoreSheet } from "./result/ScoreSheetButton";
import { type Scene, sceneOf } from "./scene";
import { splitAtName } from "./seating";

/** A trick leaves this long before the next frame is due, so that the next lead has a clear felt. */
const SWEEP_MS = 250;

export function Table({ frame, controls }: { frame: Frame; controls: Controls }) {
  const { view, moment } = frame;
  const table = useRef<HTMLElement>(null);
  const read = useRead(frame);
  // A teaching line may be about the trick, which then stays with it, unless we are to lead.
  const explained = Boolean(controls.note) && view.legal.length === 0;
  const scene = sceneOf(frame, controls.sent ?? null, read && !explained);
  const [lookingBackIn, lookBack] = useState<number | null>(null);
  const lastTrick = lookingBackIn === view.deal?.number && view.deal.last_trick;
  const [scoring, setScoring] = useState(false);
  const { ScoreSheet } = controls;
  const openScoreSheet = ScoreSheet ? () => setScoring(true) : null;
  const ended = moment === "result" && view.phase;

  // A new result must not come up behind the score sheet.
  useLayoutEffect(() => void (ended && setScoring(false)), [ended]);
  useKeptFocus(table);
  useEffect(forbidClosingBySwipe, []);

  return (
    <main class="table" data-players={view.players} ref={table}>
      <h1 class="unseen">{t().table.title}</h1>
      <header class="table-bar">
        <BackButton onBack={controls.onBack} />
        <OpenScoreSheet.Provider value={openScoreSheet}>
          {view.deal && <Score view={view} />}
        </OpenScoreSheet.Provider>
        {view.deal && <div class="table-menu">{controls.menu}</div>}
      </header>
      {scene && (
        <Choreography scene={scene}>
          <Felt
            scene={scene}
            controls={controls}
            moment={read || controls.sent ? null : frame}
            onLastTrick={() => lookBack(scene.deal.number)}
          />
          <Prompt scene={scene} controls={controls} />
          <div class="table-own">
            <Seat scene={scene} seat={Math.max(view.seat, 0)} controls={controls} />
            <Action scene={scene} controls={controls} />
          </div>
          {controls.hand ?? <Hand scene={scene} controls={controls} />}
        </Choreography>
      )}
      <Log frame={frame} />
      {moment === "result" ? (
        <OpenScoreSheet.Provider value={openScoreSheet}>{controls.result}</OpenScoreSheet.Provider>
      ) : (
        lastTrick && <LastTrickSheet view={view} trick={lastTrick} onClose={() => lookBack(null)} />
      )}
      {scoring && ScoreSheet && <ScoreSheet view={view} onClose={() => setScoring(false)} />}
    </main>
  );
}

/** Whether the frame has been shown for long enough to be taken in. */
function useRead(frame: Frame): boolean {
  const id = `${frame.view.table} ${frame.view.version}`;
  const [read, setRead] = useState("");
  const wait = holdOf(frame).full - paced(SWEEP_MS);
  useEffect(() => {
    const timer = setTimeout(() => setRead(id), wait);
    return () => clearTimeout(timer);
  }, [id, wait]);
  return read === id;
}

interface Props {
  scene: Scene;
  controls: Controls;
}

/** Only a note or an absence is live here: the log tells the rest. */
function Prompt({ scene: { view, deal }, controls: { note, call } }: Props) {
  const [trick, turn] = [describeTrick(view, deal), describeTurn(view, deal)];
  return (
    <div class="table-prompt">
      {!note && !call && (
        <p key={trick + turn}>
          <span class="table-line cut">
            <Sentence text={trick} />
          </span>
          <strong class="table-line cut" data-mine={deal.to_move === view.seat}>
            <Sentence text={turn} />
          </strong>
        </p>
      )}
      <div role="status">{(call || note) && <div class="table-note">{call || note}</div>}</div>
    </div>
  );
}

function Sentence({ text }: { text: string }) {
  const [before, name, after] = splitAtName(text);
  if (name === undefined) return <>{text}</>;
  return (
    <span class="table-named">
      {before}
      <bdi>
        <Name name={name} />
      </bdi>
      {after}
    </span>
  );
}

/** The move that is not a card, if there is one. */
function Action({ scene: { view, deal }, controls }: Props) {
  const move = view.legal.find((legal) => legal === "pass" || legal === "burn");
  const letGo = describePass(view, deal);
  const button = move && (
    <button
      key={move + letGo}
      class="button"
      type="button"
      data-kind="gold"
      data-pointed={controls.highlight?.includes(move)}
      aria-disabled={!controls.legal.includes(move)}
      onClick={() => controls.legal.includes(move) && controls.play(move)}
    >
      {move === "burn" ? t().table.burn : letGo}
    </button>
  );
  return <>{controls.action ? controls.action(button) : button}</>;
}
