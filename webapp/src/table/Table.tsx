import "./Table.css";
import { useEffect } from "preact/hooks";
import { t } from "../i18n";
import type { Deal, View } from "../net/protocol";
import { ownAbsence } from "../state/presence";
import { goHome, legalMoves, play } from "../state/table";
import { allowClosingBySwipe } from "../telegram";
import { BackButton } from "../ui/BackButton";
import { Button } from "../ui/Button";
import { Felt } from "./Felt";
import { Hand } from "./Hand";
import { Menu } from "./Menu";
import type { Frame } from "./presenter";
import { describeTrick, describeTurn } from "./prompt";
import { DealResult, MatchResult } from "./Results";
import { Score } from "./Score";
import { Seat } from "./Seat";
import { StandIn } from "./StandIn";

export function Table({ frame: { view, moment, burn } }: { frame: Frame }) {
  const { deal } = view;
  const Results = view.phase === "finished" ? MatchResult : DealResult;

  useEffect(() => {
    allowClosingBySwipe(false);
    return () => allowClosingBySwipe(true);
  }, []);

  return (
    <main class="table" data-players={view.players}>
      <h1 class="unseen">{t().table.title}</h1>
      <header class="table-bar">
        <BackButton onBack={goHome} />
        <Score view={view} />
        <Menu view={view} />
      </header>
      {deal && (
        <>
          <Felt view={view} deal={deal} />
          <p class="table-prompt" role="status">
            <span>{describeTrick(view, deal, burn)}</span>
            <strong class={deal.to_move === view.seat ? "table-call" : undefined}>
              {ownAbsence(view) ?? describeTurn(view, deal)}
            </strong>
          </p>
          <div class="table-own">
            <Seat view={view} deal={deal} seat={view.seat} place="bottom" />
            <StandIn view={view}>
              <Action view={view} deal={deal} />
            </StandIn>
          </div>
          <Hand key={deal.number} view={view} deal={deal} />
        </>
      )}
      {moment === "result" && <Results view={view} />}
    </main>
  );
}

/** The move that is not a card, if there is one. */
function Action({ view, deal }: { view: View; deal: Deal }) {
  const move = view.legal.find((legal) => legal === "pass" || legal === "burn");
  if (!move) return null;
  const ours = deal.trick && deal.side.includes(deal.trick.holder);
  const letGo = ours ? t().table.leaveToPartner : t().table.letGo;
  return (
    <Button kind="gold" disabled={!legalMoves.value.includes(move)} onClick={() => play(move)}>
      {move === "burn" ? t().table.burn : letGo}
    </Button>
  );
}
