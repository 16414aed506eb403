// The people whom the user has played, and those they have blocked.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { People } from "../../net/protocol";
import { connection } from "../../net/server";
import { attempt } from "../../ui/notice";

const people = signal<People | null>(null);

/** Asks for them now and after a lost connection, and meanwhile gives the last list. */
export function usePeople(): People | null {
  useEffect(() => void attempt({ type: "people" }), [connection.online.value]);
  return people.value;
}

connection.on("people", (message) => {
  people.value = message;
});

connection.on("forgotten", () => {
  people.value = null;
});
