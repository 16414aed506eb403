import { t } from "../../i18n";
import { Page } from "../../ui/layout/Page";
import { Shuffle } from "../../ui/layout/Shuffle";
import { goHome } from "./state";

export function Opening() {
  return (
    <Page title={t().opening} onBack={goHome}>
      <div class="opening">
        <Shuffle />
      </div>
    </Page>
  );
}
