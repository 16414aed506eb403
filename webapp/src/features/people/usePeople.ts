import { useCallback, useEffect, useState } from "preact/hooks";
import { useFreshNames } from "../../net/names";
import type { People } from "../../net/protocol";
import { connection } from "../../net/server";
import { attempt } from "../../ui/notice";

/** Those whom the user has played, less any who have a seat at `table`. Null until they come. */
export function usePeople(table: string | null = null): [People | null, (now: People) => void] {
  const [people, setPeople] = useState<People | null>(null);
  const load = useCallback(() => {
    attempt({ type: "people", table }).then((answer) => answer && setPeople(answer));
  }, [table]);
  useEffect(load, [load, connection.online.value]);
  useFreshNames(load);
  return [people, setPeople];
}
