import { signal } from "@preact/signals";
import { t } from "../i18n";
import { createTable, goHome } from "../state/table";
import { Button } from "../ui/Button";
import { Page } from "../ui/Page";
import { type FullSetup, SetupForm } from "./SetupForm";

// Outlives the screen, so that the next table starts from the last one's choices.
const setup = signal<FullSetup>({
  players: 2,
  rules: { target: 10, turn: "answered", burning: "ends" },
  computers: [],
});

export function NewTable() {
  const open = <Button onClick={() => createTable(setup.value)}>{t().setup.open}</Button>;
  return (
    <Page title={t().home.newTable} onBack={goHome} footer={open}>
      <SetupForm
        setup={setup.value}
        onChange={(changed) => {
          setup.value = changed;
        }}
      />
    </Page>
  );
}
