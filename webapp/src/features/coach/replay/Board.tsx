import "./Board.lazy.css";
import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { Card, CardBack } from "../../../cards/Card";
import { t } from "../../../i18n/lazy/review";
import type { CardCode, Decision, ReplayAnswer, Step } from "../../../net/protocol";
import { at, CARD_RATIO } from "../../../table/felt/layout";
import { Pile } from "../../../table/felt/Pile";
import { Stake } from "../../../table/felt/Stake";
import { Talon } from "../../../table/felt/Talon";
import { Choreography } from "../../../table/motion/Choreography";
import { type Scene, sceneOf } from "../../../table/scene";
import { hasRedKing, nameInText, places, seatName } from "../../../table/seating";
import { Icon } from "../../../ui/controls/Icon";
import { useSize } from "../../../ui/layout/useSize";
import { Name } from "../../../ui/text/Name";
import { type Layout, layOut } from "./layout";
import { asTold } from "./words";

/** A narrower card shows only its index and sign. */
const SMALL_CARD = 40;

interface Props {
  replay: ReplayAnswer;
  step: Step;
  index: number;
  allHands: boolean;
  /** The one that is about to be made. */
  decision: Decision | undefined;
}

/** One step of a replay, with the reviewed seat at the bottom. */
export function Board({ replay, step, index, allHands, decision }: Props) {
  const board = useRef<HTMLElement>(null);
  const size = useSize(board);
  const layout = size && layOut(step.view.players, size.width, size.height);
  const run = useRun(replay, index);
  const was = replay.steps[index - 1]?.view.deal;
  const burn = (was && step.view.deal?.burns[was.burns.length]) ?? null;
  const scene = sceneOf({ view: asTold(replay, step), moment: "card", burn }, null, false);
  return (
    <section
      class="board"
      data-leading={Boolean(decision && scene?.taken)}
      aria-label={t().table.title}
      ref={board}
    >
      {layout && scene && (
        <Choreography key={run} scene={scene}>
          <div
            class="board-trick"
            style={{ top: `${layout.trick.top}px`, height: `${layout.trick.height}px` }}
          />
          {places(step.view).map(({ seat, place }) => {
            const reviewed = seat === replay.seat;
            const cards = (step.hands[seat] ?? []).filter((card) => !scene.burnt.includes(card));
            return (
              <div key={seat}>
                <OpenHand
                  scene={scene}
                  seat={seat}
                  spot={layout.hands[place]}
                  cards={reviewed || allHands ? cards : cards.map(() => null)}
                  decision={reviewed ? decision : undefined}
                >
                  {!reviewed && <NameTag scene={scene} seat={seat} reviewed={replay.seat} />}
                </OpenHand>
                <Pile scene={scene} seat={seat} spot={layout.piles[place]} width={layout.card} />
              </div>
            );
          })}
          <div class="board-own" style={at(layout.stake)}>
            <NameTag scene={scene} seat={replay.seat} reviewed={replay.seat} />
            {scene.trick && !scene.taken && (
              <Stake trick={scene.trick} redKing={hasRedKing(step.view)} />
            )}
          </div>
          <Talon count={scene.deal.talon} spot={layout.talon} />
        </Choreography>
      )}
    </section>
  );
}

/** Stays the same for as long as each step follows the last. Only then do the cards fly. */
function useRun(replay: ReplayAnswer, index: number): number {
  const last = useRef({ replay, index, run: 0 });
  const was = last.current;
  const follows = was.replay === replay && [0, 1].includes(index - was.index);
  last.current = { replay, index, run: was.run + (follows ? 0 : 1) };
  return last.current.run;
}

function NameTag({
  scene: { view, deal },
  seat,
  reviewed,
}: {
  scene: Scene;
  seat: number;
  reviewed: number;
}) {
  const solo = deal.solo === seat;
  const partner = seat !== reviewed && deal.side.includes(seat);
  const role = solo ? t().seat.solo : partner && t().seat.partner;
  const points = deal.points[seat] ?? 0;
  return (
    <p class="board-name" aria-current={deal.to_move === seat}>
      {role && (
        <i role="img" aria-label={role} title={role} data-solo={solo}>
          {solo ? `${t().cards.indices.K}♥\ufe0e` : <Icon name="friends" />}
        </i>
      )}
      <bdi>
        <Name name={seatName(view, seat)} />
      </bdi>
      <b role="img" aria-label={t().points(points)}>
        {points}
      </b>
    </p>
  );
}

interface HandProps {
  scene: Scene;
  seat: number;
  spot: Layout["hands"]["top"];
  /** Null lies face down. */
  cards: (CardCode | null)[];
  decision: Decision | undefined;
  children: ComponentChildren;
}

function OpenHand({ scene: { view }, seat, spot, cards, decision, children }: HandProps) {
  const text = t().review;
  const size = { width: `${spot.width}px`, height: `${spot.card * CARD_RATIO}px` };
  const hidden = cards.includes(null);
  const label = text.handOf(nameInText(view, seat));
  return (
    <div class="board-hand" data-seat={seat} style={{ ...at(spot), ...size }}>
      {children}
      <ul aria-label={hidden ? `${label}, ${t().seat.cardsHeld(cards.length)}` : label}>
        {cards.map((card, slot) => {
          const left = `calc(50% + ${(slot - (cards.length - 1) / 2) * spot.step - spot.card / 2}px)`;
          const mark = card && markOf(card, decision);
          const tag = mark && (mark === "better" ? text.betterTag : text.playedTag);
          return (
            <li
              key={card ?? slot}
              aria-hidden={!card}
              data-mark={mark}
              style={{ left, width: `${spot.card}px` }}
            >
              {card ? (
                <div class="flyer" data-card={card}>
                  <Card card={card} small={spot.card < SMALL_CARD} />
                  {tag && <span class="card-tag">{tag}</span>}
                </div>
              ) : (
                <CardBack />
              )}
            </li>
          );
        })}
      </ul>
    </div>
  );
}

function markOf(card: CardCode, decision: Decision | undefined) {
  if (card === decision?.played) return decision.mistake ? "mistake" : "played";
  return decision?.mistake && card === decision.best ? "better" : null;
}
