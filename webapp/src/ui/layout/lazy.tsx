import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect } from "preact/hooks";
import { t } from "../../i18n";
import { Button } from "../controls/Button";
import { focusScreen } from "../navigation/focus";
import { notify } from "../notice";
import { Page } from "./Page";
import { Sheet } from "./Sheet";
import { Shuffle } from "./Shuffle";

/** Loads a screen when it is first opened. A sheet has `onClose` in place of `onBack`. */
export function lazy<Props extends { onClose?: () => void }>(
  load: () => Promise<FunctionComponent<Props>>,
  onBack?: () => void,
): FunctionComponent<Props> {
  const loaded = signal<FunctionComponent<Props> | "failed" | null>(null);
  async function open(): Promise<void> {
    if (loaded.value === "failed") loaded.value = null;
    loaded.value = await load().catch(() => "failed" as const);
  }
  return (props) => {
    const Loaded = loaded.value;
    useEffect(() => void open(), []);
    useEffect(focusScreen, [Loaded]);
    if (typeof Loaded === "function") return <Loaded {...props} />;
    const trouble = Loaded && (
      <Sheet title={t().unloaded} onClose={onBack ?? props.onClose}>
        <Button onClick={reload}>{t().reload}</Button>
        <Button kind="plain" onClick={onBack ?? props.onClose}>
          {t().close}
        </Button>
      </Sheet>
    );
    if (!onBack) return trouble;
    return (
      <Page title={t().loading} onBack={onBack} sheet={trouble}>
        <div class="opening">
          <Shuffle still={Boolean(trouble)} />
        </div>
      </Page>
    );
  };
}

/** Only a reload finds a new release's files. With no server, it would leave a blank page. */
async function reload(): Promise<void> {
  const page = await fetch(location.pathname).catch(() => null);
  if (page?.ok) location.reload();
  else notify(t().refused);
}
