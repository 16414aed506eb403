import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import type { Frame } from "../../table/presenter";
import { preference } from "../../ui/device/preferences";
import { Hinter } from "./hinter";

/** The line that teaches the rule which this frame shows for the first time. */
export function useHint(frame: Frame): string | null {
  const wanted = preference("hints", true).value;
  const hinter = useMemo(() => new Hinter(preference<string[]>("hintsSeen", [])), []);
  useLayoutEffect(() => () => hinter.clear(), [frame.view.table, wanted]);
  useLayoutEffect(() => {
    if (wanted) hinter.follow(frame);
  }, [frame, wanted]);
  const hint = hinter.hint.value;
  return hint && t().hints[hint];
}
