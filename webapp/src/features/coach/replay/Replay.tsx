import "./Replay.lazy.css";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../../i18n";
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
import { asTold } from "../words";
import { Board } from "./Board";
import { Overview, StepComment } from "./Comment";
import { Costliest } from "./Costliest";
import { DealSheet } from "./DealSheet";
import { Graph } from "./Graph";
import { ShareSheet } from "./ShareSheet";
import {
  askForWhatIsMissing,
  goTo,
  leaveReplay,
  OVERVIEW,
  position,
  progress,
  reloadDeal,
  replay,
  trouble,
} from "./state";

const KEYS: Partial<Record<string, number>> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  Home: -Infinity,
  End: Infinity,
};

const SLIDER_KEYS: typeof KEYS = { ArrowDown: -1, ArrowUp: 1 };

export function Replay() {
  useFreshNames(reloadDeal);
  return replay.value ? <Deal replay={replay.value} /> : <Absent />;
}

function Absent() {
  const text = t().coach;
  const missing = trouble.value === "missing";
  const action = (
    <Button onClick={missing ? leaveReplay : askForWhatIsMissing}>
      {missing ? t().back : text.retry}
    </Button>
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
  const text = t().coach;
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
  const review = progress.value?.review ?? null;
  const decision = review?.decisions.find(({ move }) => move === position.value);
  const shown = { replay, step, index, decision };
  return (
    <main class="replay">
      <h1 class="unseen">{text.title}</h1>
      <header class="replay-bar">
        <BackButton onBack={leaveReplay} />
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
          <Costliest />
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
