// The people whom the user has played, and those they have blocked.
import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { useFreshNames } from "../../net/names";
import type { People } from "../../net/protocol";
import { connection } from "../../net/server";
import { attempt } from "../../ui/notice";

const people = signal<People | null>(null);

function load(): void {
  attempt({ type: "people" });
}

/** Asks for them now and after a lost connection, and meanwhile gives the last list. */
export function usePeople(): People | null {
  useEffect(load, [connection.online.value]);
  useFreshNames(load);
  return people.value;
}

connection.on("people", (message) => {
  people.value = message;
});

connection.on("forgotten", () => {
  people.value = null;
});
