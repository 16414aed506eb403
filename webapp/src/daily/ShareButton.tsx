import { t } from "../i18n";
import type { Day } from "../net/daily";
import { linkToTable } from "../state/address";
import { START } from "../state/daily";
import { insideTelegram } from "../telegram";
import { Button } from "../ui/Button";
import { LinkField } from "../ui/LinkField";
import { preparing, shareInTelegram } from "./sharing";
import { dayToShare } from "./summary";

export function ShareButton({ day }: { day: Day }) {
  const label = t().daily.share;
  const draft = { url: day.link ?? linkToTable(START), text: dayToShare(day) };
  if (!insideTelegram && !navigator.share)
    return <LinkField url={`${draft.text} ${draft.url}`} label={label} />;

  function share() {
    if (insideTelegram) shareInTelegram(draft);
    // Closing the dialog rejects too, and needs no answer.
    else navigator.share(draft).catch(() => {});
  }

  return <Button onClick={share}>{preparing.value ? t().invitation.preparing : label}</Button>;
}
