import { t } from "../i18n";
import { goHome } from "../state/table";
import { Page } from "../ui/Page";

export function Opening() {
  return <Page title={t().opening} onBack={goHome} />;
}
