import { type Signal, signal } from "@preact/signals";
import { launch } from "../../telegram";
import { readStored, writeStored } from "./storage";

const known = new Map<string, Signal<unknown>>();

/** A choice that this device remembers for this user, or for the page's life if it cannot. */
export function preference(name: string, usual: boolean): Signal<boolean>;
export function preference<Value>(name: string, usual: Value): Signal<Value>;
export function preference(name: string, usual: unknown): Signal<unknown> {
  const existing = known.get(name);
  if (existing) return existing;

  // Accounts on one device share its storage. An older release kept one choice for them all.
  const common = `sedma.v1.${name}`;
  const key = `${common}.${launch.userId ?? "guest"}`;
  const stored = readStored(key) ?? readStored(common);
  const choice = signal(isLike(stored, usual) ? stored : usual);
  const initial = choice.peek();
  let changed = false;
  choice.subscribe((value) => {
    // An untouched default is not stored, so that a later release may change it.
    changed ||= value !== initial;
    if (!changed) return;
    writeStored(key, value);
    writeStored(common, null);
  });
  // Another window of the app has changed it.
  globalThis.addEventListener?.("storage", (event) => {
    const fresh = event.key === key || event.key === common ? readStored(event.key) : null;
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
