import "./Notices.css";
import { Announcement } from "../features/admin/announcement/Announcement";
import { t } from "../i18n";
import { connection } from "../net/server";
import { openSheets } from "../ui/layout/Sheet";
import { notice } from "../ui/notice";

/** The state of the connection and passing messages. They float, so the screen stays put. */
export function Notices() {
  return (
    <div class={openSheets.value ? "notices over-sheet" : "notices"} aria-live="polite">
      <Announcement />
      {!connection.online.value && <p class="notices-offline working">{t().connecting}</p>}
      {notice.value && <p role="alert">{notice.value}</p>}
    </div>
  );
}
