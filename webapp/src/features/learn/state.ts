// The learner's way through the lesson. The server keeps none of it, so each request has every move.
import { computed, signal } from "@preact/signals";
import { isFailure } from "../../net/connection";
import type { LessonAnswer, LessonStep, Move, View } from "../../net/protocol";
import { ASK_AGAIN_MS, connection } from "../../net/server";
import { Presenter } from "../../table/presenter";
import { feel } from "../../ui/device/feel";
import { notifyFailure } from "../../ui/notice";

const REPLY_MS = 900;
const TRICK_MS = 1_500;
const READING_MS = 2_600;

const presenter = new Presenter();
/** The moves of the request that has no answer yet. */
let asked: Move[] | null = null;
let timer: ReturnType<typeof setTimeout> | undefined;
const settled = signal(false);

export const frame = presenter.frame;
export const answer = signal<LessonAnswer | null>(null);
export const sent = signal<Move | null>(null);
/** The step whose outcome is being played out. */
export const passed = signal<LessonStep | null>(null);
/** Grows when the lesson skips ahead, where the table must be laid anew. */
export const scene = signal(0);
/** Whether the screen has shown all that came of the last move. */
export const ready = computed(
  () => settled.value && frame.value?.view.version === answer.value?.views.slice(-1)[0]?.version,
);

export function begin(): void {
  ask([]);
}

export function play(move: Move): void {
  if (!answer.value || !ready.value || asked) return;
  feel("play");
  sent.value = move;
  ask([...answer.value.moves, move]);
}

export function end(): void {
  clearTimeout(timer);
  presenter.clear();
  asked = answer.value = sent.value = passed.value = null;
}

async function ask(moves: Move[]): Promise<void> {
  asked = moves;
  const next = await connection.request({ type: "lesson", moves });
  if (asked !== moves) return;
  clearTimeout(timer);
  if (isFailure(next)) {
    notifyFailure(next);
    timer = setTimeout(askAgain, ASK_AGAIN_MS);
    return;
  }
  asked = null;
  if (next.declined) {
    feel("refused");
  } else {
    passed.value = answer.value?.step ?? null;
    settled.value = false;
    playOut(next.views);
  }
  answer.value = next;
  sent.value = null;
}

function askAgain(): void {
  if (asked) ask(asked);
}

/** The server answers at once, so the opponent's pauses are made here. */
function playOut([view, ...later]: View[]): void {
  if (!view) {
    settled.value = true;
    return;
  }
  const tricks = (view.deal?.tricks ?? 0) - (frame.value?.view.deal?.tricks ?? 0);
  if (tricks > 1) {
    presenter.clear();
    scene.value++;
  }
  presenter.push(view);
  presenter.skip();
  if (later.length === 0 && view.legal.length > 0 && tricks !== 1) playOut([]);
  else timer = setTimeout(() => playOut(later), pause(view, tricks === 1));
}

function pause(view: View, wonTrick: boolean): number {
  if (!wonTrick) return REPLY_MS;
  // A learner who leads next is not kept waiting for long.
  return view.legal.length > 0 ? TRICK_MS : READING_MS;
}

connection.onResync(askAgain);
