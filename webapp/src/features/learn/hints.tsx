import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { t } from "../../i18n";
import type { Frame } from "../../table/presenter";
import { describeTurn } from "../../table/prompt";
import { preference } from "../../ui/device/preferences";
import { Hinter } from "./hinter";
import { LINGERING } from "./occasions";

/** The line that teaches the rule which this frame shows for the first time. */
export function useHint(frame: Frame): ComponentChildren {
  const wanted = preference("hints", true).value;
  const hinter = useMemo(() => new Hinter(preference<string[]>("hintsSeen", [])), []);
  useLayoutEffect(() => () => hinter.clear(), [frame.view.table, wanted]);
  useLayoutEffect(() => {
    if (wanted) hinter.follow(frame);
  }, [frame, wanted]);
  const hint = hinter.hint.value;
  if (!hint) return null;
  const { view } = frame;
  const hasToMove = view.legal.some((move) => move !== "pass");
  // A hint takes the prompt's place, so one that asks for no move must carry the prompt.
  if (!LINGERING.includes(hint) || !view.deal || !hasToMove) return t().hints[hint];
  return (
    <>
      <p>{t().hints[hint]}</p>
      <strong>{describeTurn(view, view.deal)}</strong>
    </>
  );
}
