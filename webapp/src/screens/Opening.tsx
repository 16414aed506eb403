import "./Opening.css";
import { t } from "../i18n";
import { goHome } from "../state/table";
import { Page } from "../ui/Page";
import { Shuffle } from "./Shuffle";

export function Opening() {
  return (
    <Page title={t().opening} onBack={goHome}>
      <div class="opening">
        <Shuffle />
      </div>
    </Page>
  );
}
