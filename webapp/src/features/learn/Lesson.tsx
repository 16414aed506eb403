import "./Lesson.lazy.css";
import { useEffect, useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { rankOf } from "../../cards/notation";
import { t } from "../../i18n/lazy/learn";
import type { LessonStep } from "../../net/protocol";
import type { Controls } from "../../table/controls";
import { useFeel } from "../../table/motion/useFeel";
import { Table } from "../../table/Table";
import { Button } from "../../ui/controls/Button";
import { feel } from "../../ui/device/feel";
import { preference } from "../../ui/device/preferences";
import { Page } from "../../ui/layout/Page";
import { Sheet } from "../../ui/layout/Sheet";
import { show } from "../../ui/navigation/screen";
import { Opening } from "../seat/Opening";
import { createTable } from "../seat/state";
import { answer, begin, end, frame, passed, play, ready, scene, sent } from "./state";

/** The two that score, and the two that a newcomer cannot name. */
const INTRODUCED = ["Ah", "Tl", "Ub", "Oa"] as const;

const done = preference("lessonDone", false);
const leave = () => show("home");

function skip(): void {
  done.value = true;
  leave();
}

export function Lesson() {
  const [started, setStarted] = useState(false);
  return started ? <Steps /> : <Goal onStart={() => setStarted(true)} />;
}

function Goal({ onStart }: { onStart: () => void }) {
  const text = t().lesson;
  const footer = (
    <>
      <Button onClick={onStart}>{text.start}</Button>
      <Button kind="plain" onClick={skip}>
        {text.skip}
      </Button>
    </>
  );
  return (
    <Page title={text.title} onBack={leave} footer={footer}>
      <div class="lesson-opening">
        <ul class="lesson-cards">
          {INTRODUCED.map((card) => (
            <li key={card}>
              <Card card={card} />
              <span aria-hidden="true">{t().cards.ranks[rankOf(card)]}</span>
            </li>
          ))}
        </ul>
        <div class="lesson-goal">
          <p>{text.goal}</p>
          <p class="hint">{text.soldiers}</p>
        </div>
      </div>
    </Page>
  );
}

function Steps() {
  useEffect(() => {
    begin();
    return end;
  }, []);
  useFeel(frame.value);
  if (!frame.value || !answer.value) return <Opening />;

  const text = t().lesson;
  const { step, declined, wanted } = answer.value;
  const asking = ready.value && step;
  const outcome = passed.value ? text.steps[passed.value].done : undefined;
  // A quiet frame sweeps the last trick away, so that the learner leads onto a clear felt.
  const shown = asking ? { ...frame.value, moment: "quiet" as const } : frame.value;
  const controls: Controls = {
    legal: asking && !sent.value ? frame.value.view.legal : [],
    play,
    sent: sent.value,
    onBack: leave,
    note: asking ? <Task step={asking} again={declined !== null} /> : outcome,
    highlight: asking ? wanted : [],
    menu: (
      <button class="lesson-skip" type="button" onClick={skip}>
        {text.skip}
      </button>
    ),
  };
  return (
    <>
      <Table key={scene.value} frame={shown} controls={controls} />
      {ready.value && !step && <Finished />}
    </>
  );
}

function Task({ step, again }: { step: LessonStep; again: boolean }) {
  const text = t().lesson;
  if (!again) return <p>{text.steps[step].ask}</p>;
  return (
    <p>
      <strong>{text.again}</strong> <span>{text.steps[step].retry}</span>
    </p>
  );
}

function Finished() {
  const text = t().lesson;
  useEffect(() => {
    done.value = true;
    feel("win");
  }, []);
  return (
    <Sheet title={text.finished} onClose={leave}>
      <ul class="lesson-summary">
        {text.summary.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      <Button
        onClick={() => createTable({ players: 2, rules: { target: 3 }, computers: ["easy"] })}
      >
        {text.play}
      </Button>
      <Button kind="plain" onClick={() => show("rules")}>
        {t().rules.title}
      </Button>
    </Sheet>
  );
}
