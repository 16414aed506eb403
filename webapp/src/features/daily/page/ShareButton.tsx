import { t } from "../../../i18n/lazy/daily";
import type { Progress } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { LinkField } from "../../../ui/controls/LinkField";
import { canShare, preparing, sharePrepared } from "../../../ui/device/sharing";
import { linkToTable } from "../../../ui/navigation/address";
import { screen } from "../../../ui/navigation/screen";
import { START } from "../state";
import type { Day } from "../summary";
import { dayToShare } from "./words";

export function ShareButton({ day }: { day: Progress & Day }) {
  const label = t().dailyPage.share;
  const draft = { url: day.link ?? linkToTable(START), text: dayToShare(day) };
  if (!canShare) return <LinkField url={`${draft.text} ${draft.url}`} label={label} />;

  const isWanted = () => screen.value === "daily";
  const share = () => sharePrepared({ ...draft, request: { type: "daily_share" }, isWanted });
  return <Button onClick={share}>{preparing.value ? t().invitation.preparing : label}</Button>;
}
