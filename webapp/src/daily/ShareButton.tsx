import { t } from "../i18n";
import type { Day } from "../net/daily";
import { linkToTable } from "../state/address";
import { START } from "../state/daily";
import { screen } from "../state/screen";
import { canShare, preparing, sharePrepared } from "../state/sharing";
import { Button } from "../ui/Button";
import { LinkField } from "../ui/LinkField";
import { dayToShare } from "./summary";

export function ShareButton({ day }: { day: Day }) {
  const label = t().daily.share;
  const draft = { url: day.link ?? linkToTable(START), text: dayToShare(day) };
  if (!canShare) return <LinkField url={`${draft.text} ${draft.url}`} label={label} />;

  const isWanted = () => screen.value === "daily";
  const share = () => sharePrepared({ ...draft, request: { type: "daily_share" }, isWanted });
  return <Button onClick={share}>{preparing.value ? t().invitation.preparing : label}</Button>;
}
