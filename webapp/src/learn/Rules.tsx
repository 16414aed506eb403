import { t } from "../i18n";
import { show } from "../state/screen";
import { Page } from "../ui/Page";
import { Sheet } from "../ui/Sheet";

export function Rules() {
  return <Page title={t().setup.houseRules} onBack={() => show("home")} />;
}

export function RulesSheet({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t().setup.houseRules} onClose={onClose}>
      {t().setup.turnHints.answered}
    </Sheet>
  );
}
