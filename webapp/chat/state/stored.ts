import { effect, type Signal, signal } from "@preact/signals";
import { readStored, writeStored } from "../../src/ui/device/storage";

/** A signal that survives a reload. */
export function stored<Value>(name: string, initial: Value): Signal<Value> {
  const key = `sedma.chat.${name}`;
  const value = signal((readStored(key) as Value | null) ?? initial);
  effect(() => writeStored(key, value.value));
  return value;
}
