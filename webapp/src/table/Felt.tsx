import "./Felt.css";
import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CardBack } from "../cards/Card";
import { t } from "../i18n";
import type { Controls } from "./controls";
import { LastTrickButton } from "./LastTrick";
import { at, layOut } from "./layout";
import { Moment } from "./Moment";
import { Pile } from "./Pile";
import type { Frame } from "./presenter";
import { Seat } from "./Seat";
import { Stake } from "./Stake";
import type { Scene } from "./scene";
import { places } from "./seating";

/** Below this, a seat has no room for its cards beside its points. */
const NARROW_SEAT = 84;

interface Props {
  scene: Scene;
  controls: Controls;
  moment: Frame | null;
  onLastTrick: () => void;
}

/** The other seats, the talon, and the trick. */
export function Felt({ scene, controls, moment, onLastTrick }: Props) {
  const { view, deal, trick } = scene;
  const felt = useRef<HTMLElement>(null);
  const size = useSize(felt);
  const layout = size && layOut(view.players, size.width, size.height);
  return (
    <section class="felt" aria-label={t().table.trick} ref={felt}>
      {layout && (
        <>
          <div
            class="talon"
            role="img"
            aria-label={t().table.talon(deal.talon)}
            data-empty={deal.talon === 0}
            style={at(layout.talon)}
          >
            <CardBack />
            <span key={deal.talon}>{deal.talon}</span>
          </div>
          {places(view).map(({ seat, place }) => {
            const [chair, pile] = [layout.seats[place], layout.piles[place]];
            return (
              <div key={seat}>
                {chair && (
                  <div
                    class="felt-seat"
                    data-narrow={chair.width < NARROW_SEAT}
                    style={{ ...at(chair), width: `${chair.width}px` }}
                  >
                    <Seat scene={scene} seat={seat} controls={controls} />
                  </div>
                )}
                {pile && <Pile scene={scene} seat={seat} spot={pile} width={layout.card} />}
              </div>
            );
          })}
          <div class="felt-middle" style={at(layout.stake)}>
            {trick && <Stake trick={trick} players={view.players} />}
            {moment && <Moment frame={moment} />}
          </div>
          <LastTrickButton trick={deal.last_trick} spot={layout.lastTrick} onClick={onLastTrick} />
        </>
      )}
    </section>
  );
}

function useSize(element: RefObject<HTMLElement | null>) {
  const [size, setSize] = useState<{ width: number; height: number } | null>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = () => setSize({ width: box.clientWidth, height: box.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}
