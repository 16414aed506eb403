import "./BoardsNotice.css";
import { t } from "../../i18n";
import { notify } from "../../ui/notice";
import { askListing, isToBeTold } from "../profile/privacy/listing";
import { Banner } from "./Banner";

/** Tells of the public boards at a table that leads to them. It stays until it is answered. */
export function BoardsNotice() {
  const text = t().profile;
  async function stayOff(): Promise<void> {
    if (await askListing({ listed: false })) notify(text.unlisted);
  }
  return (
    <div class="boards-notice" aria-live="polite" aria-atomic>
      {isToBeTold.value && (
        <Banner
          title={text.boards}
          action={text.hideMe}
          quiet
          onAction={stayOff}
          closing={text.understood}
          onClose={() => askListing({ told: true })}
        >
          {text.boardsNotice}
        </Banner>
      )}
    </div>
  );
}
