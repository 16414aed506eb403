import { signal } from "@preact/signals";
import type { Burn, View } from "../net/protocol";

/** One thing to look at. A view that ends a deal makes two: its last trick, then its result. */
export interface Frame {
  view: View;
  moment: "quiet" | "card" | "trick" | "result";
  /** The burn that happened just now. */
  burn: Burn | null;
}

/** How long a frame stays: at ease, and at the least when the screen must catch up. */
export const HOLD_MS: Record<Frame["moment"], { full: number; least: number }> = {
  quiet: { full: 0, least: 0 },
  card: { full: 350, least: 0 },
  trick: { full: 1_400, least: 700 },
  result: { full: 3_500, least: 2_000 },
};
/** Holds are cut short to keep the screen within this of the table. */
export const LAG_MS = 2_500;
/** With more frames waiting than this, nobody was watching: the screen jumps to the present. */
export const BACKLOG = 24;

/** Paces the server's views, which may come in bursts, for a person to follow. */
export class Presenter {
  readonly frame = signal<Frame | null>(null);

  private waiting: { frame: Frame; arrived: number }[] = [];
  private shownAt = 0;
  private timer: ReturnType<typeof setTimeout> | undefined;

  push(view: View): void {
    const before = (this.waiting[this.waiting.length - 1]?.frame ?? this.frame.value)?.view;
    if (!before || view.version < before.version || this.waiting.length > BACKLOG) {
      this.clear();
      this.show({ view, moment: hasEnded(view) ? "result" : "quiet", burn: null });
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

  private replace(old: View, view: View): void {
    const renew = (frame: Frame) => (frame.view === old ? { ...frame, view } : frame);
    for (const entry of this.waiting) entry.frame = renew(entry.frame);
    if (this.frame.value) this.frame.value = renew(this.frame.value);
  }

  private schedule(): void {
    clearTimeout(this.timer);
    const [next] = this.waiting;
    if (!next || !this.frame.value) return;
    const { full, least } = HOLD_MS[this.frame.value.moment];
    const atEase = Math.min(this.shownAt + full, next.arrived + LAG_MS);
    const wait = Math.max(atEase, this.shownAt + least) - performance.now();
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

function framesBetween(before: View, view: View): Frame[] {
  const result: Frame = { view, moment: "result", burn: null };
  const [was, now] = [before.deal, view.deal];
  if (!was || !now || was.number !== now.number || was.result) {
    return [hasEnded(view) ? result : { view, moment: "quiet", burn: null }];
  }
  const burn = now.burns[was.burns.length] ?? null;
  if (now.result) return [{ view, moment: "trick", burn }, result];
  if (hasEnded(view)) return [result];
  return [{ view, moment: burn || now.tricks > was.tricks ? "trick" : "card", burn }];
}
