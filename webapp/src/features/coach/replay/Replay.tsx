import "./Replay.lazy.css";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { t } from "../../../i18n/lazy/review";
import { useFreshNames } from "../../../net/names";
import type { ReplayAnswer } from "../../../net/protocol";
import { singleDealName } from "../../../table/prompt";
import { nameInText } from "../../../table/seating";
import { forbidClosingBySwipe } from "../../../telegram";
import { Button } from "../../../ui/controls/Button";
import { Icon, IconButton } from "../../../ui/controls/Icon";
import { preference } from "../../../ui/device/preferences";
import { Empty, Page } from "../../../ui/layout/Page";
import { Shuffle } from "../../../ui/layout/Shuffle";
import { BackButton } from "../../../ui/navigation/BackButton";
import { focusScreen } from "../../../ui/navigation/focus";
import { DealSheet } from "../summary/DealSheet";
import { reviews } from "../summary/reviews";
import { Summary } from "../summary/Summary";
import { Board } from "./Board";
import { Overview, StepComment } from "./Comment";
import { Costliest } from "./Costliest";
import { Graph } from "./Graph";
import { ShareSheet } from "./ShareSheet";
import {
  askForDeal,
  goBack,
  goTo,
  keepOverReload,
  leaveReplay,
  OVERVIEW,
  position,
  reloadDeal,
  replay,
  SUMMARY,
  trouble,
} from "./state";
import { asTold } from "./words";

const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

const SLIDER_KEYS: typeof KEYS = { ArrowDown: -1, ArrowUp: 1 };

/** Safari refuses more than 100 changes of the address in 30 s, and a drag could make that many. */
const BOOKMARK_EVERY_MS = 350;

export function Replay() {
  useFreshNames(reloadDeal);
  useBookmark();
  if (!replay.value) return <Absent />;
  const Shown = position.value === SUMMARY ? Summary : Deal;
  return <Shown replay={replay.value} />;
}

/** Keeps the place for a reload, at once unless that was done a moment ago. */
function useBookmark(): void {
  const [shown, move] = [replay.value, position.value];
  const last = useRef(-Infinity);
  useLayoutEffect(() => {
    if (!shown) return;
    const keep = () => {
      last.current = performance.now();
      keepOverReload({ ...shown, move });
    };
    const wait = last.current + BOOKMARK_EVERY_MS - performance.now();
    if (wait <= 0) return keep();
    const timer = setTimeout(keep, wait);
    return () => clearTimeout(timer);
  }, [shown, move]);
}

function Absent() {
  const text = t().review;
  const missing = trouble.value === "missing";
  const action = (
    <Button onClick={missing ? leaveReplay : askForDeal}>{missing ? t().back : text.retry}</Button>
  );
  return (
    <Page title={text.title} onBack={leaveReplay} footer={trouble.value && action}>
      <div class="replay-absent" role="status">
        {trouble.value ? (
          <Empty icon="book">{missing ? text.missing : text.failed}</Empty>
        ) : (
          <Shuffle />
        )}
      </div>
    </Page>
  );
}

function Deal({ replay }: { replay: ReplayAnswer }) {
  const text = t().review;
  const [sheet, open] = useState<"deals" | "share" | null>(null);
  const allHands = preference("allHands", true);
  useEffect(forbidClosingBySwipe, []);
  useEffect(focusScreen, []);
  useStepKeys(!sheet);

  const last = replay.steps.length - 1;
  const index = Math.max(position.value, 0);
  const step = replay.steps[index];
  if (!step) return null;
  const view = asTold(replay, step);
  const review = reviews.value[replay.deal]?.review ?? null;
  const decision = review?.decisions.find(({ move }) => move === position.value);
  const shown = { replay, step, index, decision };
  return (
    <main class="replay">
      <h1 class="unseen">{text.title}</h1>
      <header class="replay-bar">
        <BackButton onBack={goBack} />
        <button
          class="replay-deal"
          type="button"
          aria-haspopup="dialog"
          onClick={() => open("deals")}
        >
          <strong>
            {singleDealName(view) ?? text.dealOf(replay.deal + 1, replay.scores.length)}
          </strong>{" "}
          <small class="cut">{text.seatOf(nameInText(view, replay.seat))}</small>
          <Icon name="down" />
        </button>
        <IconButton
          icon={allHands.value ? "eye" : "eyeShut"}
          label={text.allHands}
          pressed={allHands.value}
          onClick={() => {
            allHands.value = !allHands.value;
          }}
        />
        <IconButton icon="share" label={text.share} onClick={() => open("share")} />
      </header>
      <Board {...shown} allHands={allHands.value} />
      <div class="replay-coach">
        <Graph review={review} players={view.players} step={index} last={last} onStep={goTo} />
        <div class="comment" role="status">
          {position.value === OVERVIEW ? <Overview replay={replay} /> : <StepComment {...shown} />}
        </div>
        <div class="replay-steps">
          <Costliest replay={replay} />
          <IconButton
            icon="back"
            label={text.previous}
            idle={position.value === OVERVIEW}
            onClick={() => goTo(position.value - 1)}
          />
          <IconButton
            icon="next"
            label={text.next}
            idle={position.value === last}
            onClick={() => goTo(position.value + 1)}
          />
        </div>
      </div>
      {sheet === "deals" && <DealSheet replay={replay} view={view} onClose={() => open(null)} />}
      {sheet === "share" && <ShareSheet replay={replay} onClose={() => open(null)} />}
    </main>
  );
}

function useStepKeys(active: boolean): void {
  useEffect(() => {
    if (!active) return;
    const onKey = (event: KeyboardEvent) => {
      const onGraph = event.target instanceof Element && event.target.matches("[role=slider]");
      const steps = KEYS[event.key] ?? (onGraph ? SLIDER_KEYS[event.key] : 0);
      if (!steps || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      goTo(position.value + steps);
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [active]);
}
