import "./Table.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Deal, View } from "../net/protocol";
import { allowClosingBySwipe } from "../telegram";
import { BackButton } from "../ui/BackButton";
import { Button } from "../ui/Button";
import type { Controls } from "./controls";
import { Felt } from "./Felt";
import { Hand } from "./Hand";
import type { Frame } from "./presenter";
import { describeTrick, describeTurn } from "./prompt";
import { Score } from "./Score";
import { Seat } from "./Seat";

export function Table({
  frame: { view, moment, burn },
  controls,
}: {
  frame: Frame;
  controls: Controls;
}) {
  const { deal } = view;

  useEffect(() => {
    allowClosingBySwipe(false);
    return () => allowClosingBySwipe(true);
  }, []);

  return (
    <main class="table" data-players={view.players}>
      <h1 class="unseen">{t().table.title}</h1>
      <header class="table-bar">
        <BackButton onBack={controls.onBack} />
        <Score view={view} />
        {controls.menu}
      </header>
      {deal && (
        <>
          <Felt view={view} deal={deal} controls={controls} />
          <p class="table-prompt" role="status">
            <span>{describeTrick(view, deal, burn)}</span>
            <strong class={deal.to_move === view.seat ? "table-call" : undefined}>
              {controls.note ?? controls.call ?? describeTurn(view, deal)}
            </strong>
          </p>
          <div class="table-own">
            <Seat view={view} deal={deal} controls={controls} seat={view.seat} place="bottom" />
            {(controls.action ?? ((usual) => usual))(
              <Action view={view} deal={deal} controls={controls} />,
            )}
          </div>
          <Hand key={deal.number} view={view} deal={deal} controls={controls} />
        </>
      )}
      {moment === "result" && controls.result}
    </main>
  );
}

/** The move that is not a card, if there is one. */
function Action({ view, deal, controls }: { view: View; deal: Deal; controls: Controls }) {
  const move = view.legal.find((legal) => legal === "pass" || legal === "burn");
  if (!move) return null;
  const ours = deal.trick && deal.side.includes(deal.trick.holder);
  const letGo = ours ? t().table.leaveToPartner : t().table.letGo;
  return (
    <Button
      kind="gold"
      disabled={!controls.legal.includes(move)}
      onClick={() => controls.play(move)}
    >
      {move === "burn" ? t().table.burn : letGo}
    </Button>
  );
}
