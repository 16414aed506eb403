import "./Invitation.css";
import { t } from "../../i18n";
import { spokenCode } from "../../net/codes";
import type { View } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { LinkField } from "../../ui/controls/LinkField";
import { canShare, preparing, sharePrepared } from "../../ui/device/sharing";
import { linkToTable } from "../../ui/navigation/address";
import { isOpen } from "../seat/state";

export function Invitation({ view }: { view: View }) {
  const text = t().invitation;
  return (
    <section class="baize invitation" aria-label={text.title}>
      <h2>{text.title}</h2>
      <output class="invitation-code" aria-label={t().home.code}>
        {spokenCode(view.table)}
      </output>
      <TableLink view={view} />
    </section>
  );
}

export function TableLink({ view: { table, invitation } }: { view: View }) {
  const text = t().invitation;
  const code = spokenCode(table);
  const url = invitation ?? linkToTable(table);
  const share = () =>
    sharePrepared({
      url,
      text: text.message(code),
      request: { type: "share", table },
      isWanted: () => isOpen(table),
    });

  return (
    <>
      {canShare && (
        <Button kind="gold" onClick={share}>
          {preparing.value ? text.preparing : text.share}
        </Button>
      )}
      <LinkField url={url} label={text.link} />
    </>
  );
}
