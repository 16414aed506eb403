import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { connection } from "../../net/server";

/** Well past the computer's longest usual pause. */
const LONG_MS = 2500;

/** The daily computer is never hurried, so a busy server may keep it. This line then says so. */
export function useLongThought({ kind, phase, table, version, deal, seats }: View) {
  const computerToMove = phase === "playing" && seats[deal?.to_move ?? -1]?.computer;
  const turn = kind === "daily" && computerToMove && connection.online.value;
  const id = turn ? `${table} ${version}` : null;
  const [long, setLong] = useState("");
  useEffect(() => {
    if (!id) return;
    const timer = setTimeout(() => setLong(id), LONG_MS);
    return () => clearTimeout(timer);
  }, [id]);
  return long === id ? <p class="working">{t().daily.stillThinking}</p> : null;
}
