import { type Signal, signal } from "@preact/signals";
import type { Frame } from "../../table/presenter";
import { type Hint, LINGERING, occasions } from "./occasions";

export const LINGER_MS = 6_000;

/** Gives each hint once, and at most one for a position. */
export class Hinter {
  readonly hint = signal<Hint | null>(null);

  private position: string | null = null;
  private lingering: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly seen: Signal<string[]>) {}

  follow(frame: Frame): void {
    const position = `${frame.view.table} ${frame.view.version}`;
    if (position === this.position) return;
    this.position = position;
    // The next deal has a red king of its own.
    if (this.hint.value?.startsWith("king") && frame.view.deal?.result) this.clear();
    if (this.lingering) return;

    const hint = occasions(frame).find((name) => !this.seen.value.includes(name)) ?? null;
    this.hint.value = hint;
    if (!hint) return;
    this.seen.value = [...this.seen.value, hint];
    if (LINGERING.includes(hint)) this.lingering = setTimeout(() => this.clear(), LINGER_MS);
  }

  clear(): void {
    clearTimeout(this.lingering);
    this.lingering = undefined;
    this.hint.value = null;
  }
}
