import { signal } from "@preact/signals";
import { RED_KING } from "../cards/notation";
import type { Burn, View } from "../net/protocol";
import { paced } from "./motion/tempo";
import { hasRedKing } from "./seating";

/** One thing to look at. A view that ends a deal makes two: its last trick, then its result. */
export interface Frame {
  view: View;
  moment: "quiet" | "card" | "trick" | "result";
  /** The burn that happened just now. */
  burn: Burn | null;
  /** With three players: the red king has just come to our hand, or to the felt. */
  king?: "held" | "unmasked" | null;
}

/** How long a frame stays: at ease, and at the least when the screen must catch up. */
export const HOLD_MS: Record<Frame["moment"], { full: number; least: number }> = {
  quiet: { full: 0, least: 0 },
  card: { full: 350, least: 0 },
  trick: { full: 1_400, least: 700 },
  result: { full: 3_500, least: 2_000 },
};
/** A burn or the red king comes with a sentence to read. */
const MOMENT_MS = { full: 2_600, least: 900 };
/** However many tricks are waiting, each is shown for this long. */
const GLIMPSE_MS = 250;
/** Holds are cut short to keep the screen within this of the table. */
export const LAG_MS = 2_500;
/** With more tricks and results waiting than this, nobody was watching: the screen jumps to the present. */
export const BACKLOG = 24;

export function holdOf({ moment, burn, king }: Frame): { full: number; least: number } {
  const { full, least } = burn || king ? MOMENT_MS : HOLD_MS[moment];
  return { full: paced(full), least: paced(least) };
}

/** Paces the server's views, which may come in bursts, for a person to follow. */
export class Presenter {
  readonly frame = signal<Frame | null>(null);

  private waiting: { frame: Frame; arrived: number }[] = [];
  private shownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  push(view: View): void {
    const before = (this.waiting[this.waiting.length - 1]?.frame ?? this.frame.value)?.view;
    if (!before || view.version < before.version || this.sights() > BACKLOG) {
      this.clear();
      this.show(opening(view));
    } else if (view.version === before.version && hasEnded(view) === hasEnded(before)) {
      this.replace(before, view);
    } else {
      const arrived = performance.now();
      this.waiting.push(...framesBetween(before, view).map((frame) => ({ frame, arrived })));
      this.schedule();
    }
  }

  /** The player has seen enough of the current frame. */
  skip(): void {
    this.shownAt = -Infinity;
    this.schedule();
  }

  clear(): void {
    clearTimeout(this.timer);
    this.waiting = [];
    this.frame.value = null;
  }

  /** How many of the waiting frames must be seen. */
  private sights(): number {
    return this.waiting.filter(({ frame }) => holdOf(frame).least > 0).length;
  }

  private replace(old: View, view: View): void {
    const renew = (frame: Frame) => (frame.view === old ? { ...frame, view } : frame);
    for (const entry of this.waiting) entry.frame = renew(entry.frame);
    if (this.frame.value) this.frame.value = renew(this.frame.value);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const [next] = this.waiting;
    if (!next || !this.frame.value) return;
    const { full, least } = holdOf(this.frame.value);
    const left = next.arrived + 2 * LAG_MS - this.shownAt;
    const share = Math.max(left / (this.sights() + 1), GLIMPSE_MS);
    const atEase = Math.min(this.shownAt + full, next.arrived + LAG_MS);
    const wait = Math.max(atEase, this.shownAt + Math.min(least, share)) - performance.now();
    const advance = () => {
      this.waiting.shift();
      this.show(next.frame);
    };
    if (wait > 0) this.timer = setTimeout(advance, wait);
    else advance();
  }

  private show(frame: Frame): void {
    this.frame.value = frame;
    this.shownAt = performance.now();
    this.schedule();
  }
}

function hasEnded(view: View): boolean {
  return view.phase === "finished" || Boolean(view.deal?.result);
}

/** A frame that follows from no other. */
function opening(view: View): Frame {
  if (hasEnded(view)) return { view, moment: "result", burn: null };
  return { view, moment: "quiet", burn: null, king: kingBetween(null, view) };
}

function framesBetween(before: View, view: View): Frame[] {
  const result: Frame = { view, moment: "result", burn: null };
  const [was, now] = [before.deal, view.deal];
  if (!was || !now || was.number !== now.number || was.result) {
    return [opening(view)];
  }
  const burn = now.burns[was.burns.length] ?? null;
  const king = kingBetween(before, view);
  if (now.result) return [{ view, moment: "trick", burn, king }, result];
  if (hasEnded(view)) return [result];
  return [{ view, moment: burn || now.tricks > was.tricks ? "trick" : "card", burn, king }];
}

function kingBetween(before: View | null, view: View): NonNullable<Frame["king"]> | null {
  if (!hasRedKing(view)) return null;
  if (view.hand.includes(RED_KING)) return before?.hand.includes(RED_KING) ? null : "held";
  const shows = ({ deal }: View) =>
    [deal?.trick, deal?.last_trick].some((trick) =>
      trick?.plays.some(({ card }) => card === RED_KING),
    );
  return before && shows(view) && !shows(before) ? "unmasked" : null;
}
