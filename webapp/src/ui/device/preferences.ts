import { type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "./storage";

const known = new Map<string, Signal<unknown>>();

/** A choice that this device remembers. With storage blocked, it lasts as long as the page. */
export function preference(name: string, usual: boolean): Signal<boolean>;
export function preference<Value>(name: string, usual: Value): Signal<Value>;
export function preference(name: string, usual: unknown): Signal<unknown> {
  const existing = known.get(name);
  if (existing) return existing;

  const key = `sedma.v1.${name}`;
  const stored = readStored(key);
  const choice = signal(isLike(stored, usual) ? stored : usual);
  const initial = choice.peek();
  let changed = false;
  choice.subscribe((value) => {
    // An untouched default is not stored, so that a later release may change it.
    changed ||= value !== initial;
    if (changed) writeStored(key, value);
  });
  // Another window of the app has changed it.
  globalThis.addEventListener?.("storage", (event) => {
    const fresh = event.key === key ? readStored(key) : null;
    if (isLike(fresh, usual)) choice.value = fresh;
  });
  known.set(name, choice);
  return choice;
}

function isLike(stored: unknown, usual: unknown): boolean {
  return (
    stored !== null &&
    typeof stored === typeof usual &&
    Array.isArray(stored) === Array.isArray(usual)
  );
}
