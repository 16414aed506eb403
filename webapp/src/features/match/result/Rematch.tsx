import { t } from "../../../i18n";
import type { View } from "../../../net/protocol";
import { hasOtherPeople, nameInText, namesInText } from "../../../table/seating";
import { Button } from "../../../ui/controls/Button";
import { attempt } from "../../../ui/notice";
import { joinTable, rematch } from "../../seat/state";

export function Rematch({ view }: { view: View }) {
  const text = t().rematch;
  if (!hasOtherPeople(view)) return <Button onClick={rematch}>{t().result.playAgain}</Button>;
  const { offer, seat, rematch: table } = view;
  const open = offer?.state === "open" && !offer.declined.includes(seat);
  const asked = table && open && offer.waiting_for.includes(seat);
  return (
    <>
      <Offer view={view} />
      {/* The first button stays, and keeps the focus, as an offer comes and goes. */}
      <div class="button-row">
        <Button onClick={asked ? () => joinTable(table) : rematch}>
          {asked ? text.accept : open ? text.open : text.title}
        </Button>
        {asked && (
          <Button kind="plain" onClick={() => attempt({ type: "decline", table })}>
            {text.decline}
          </Button>
        )}
      </div>
    </>
  );
}

export function Offer({ view }: { view: View }) {
  return (
    <p class="result-offer" role="status">
      {describeOffer(view)}
    </p>
  );
}

/** Empty with no offer, and once it is withdrawn or has lapsed. */
function describeOffer(view: View): string {
  const text = t().rematch;
  const { offer, seat } = view;
  if (!offer || (offer.state !== "open" && offer.state !== "declined")) return "";
  const { by, waiting_for, declined, rated } = offer;
  if (declined.includes(seat)) return text.youDeclined;
  const sentences = declined.length > 0 ? [text.declinedBy(namesInText(view, declined))] : [];
  if (offer.state === "open") {
    if (waiting_for.includes(seat)) {
      sentences.unshift(by === null ? text.offered : text.offeredBy(nameInText(view, by)));
    } else if (waiting_for.length > 0) {
      sentences.unshift(text.waitsFor(namesInText(view, waiting_for)));
    }
    sentences.push(rated ? text.rated : text.unrated);
  }
  return sentences.join(" ");
}
