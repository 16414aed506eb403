// The owners' banner. It stays while the socket is down, as it may be telling why.
import { signal } from "@preact/signals";
import type { Announced } from "../../../net/protocol";
import { connection } from "../../../net/server";

/** `lapsesAt` is on the device's own clock. */
export const announced = signal<(Announced & { lapsesAt: number }) | null>(null);

let timer: ReturnType<typeof setTimeout> | undefined;

function take(current: Announced | null): void {
  clearTimeout(timer);
  announced.value = current && { ...current, lapsesAt: Date.now() + current.lapses_in };
  if (current) timer = setTimeout(() => take(null), current.lapses_in);
}

connection.on("welcome", () => take(null));
connection.on("announcement", ({ current }) => take(current));
