import "./Felt.css";
import { useRef } from "preact/hooks";
import { t } from "../../i18n";
import { useSize } from "../../ui/layout/useSize";
import type { Controls } from "../controls";
import type { Frame } from "../presenter";
import { describeHouseRules } from "../prompt";
import type { Scene } from "../scene";
import { hasRedKing, places } from "../seating";
import { LastTrickButton } from "./LastTrick";
import { at, layOut } from "./layout";
import { Moment } from "./Moment";
import { Pile } from "./Pile";
import { Seat } from "./Seat";
import { Stake } from "./Stake";
import { Talon } from "./Talon";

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
  // Whoever takes the last seat never sees the waiting room, so each deal opens with them.
  const untouched = scene.plays.length === 0 && deal.tricks === 0 && !moment?.king;
  const houseRules = untouched && describeHouseRules(view);
  return (
    <section class="felt" aria-label={t().table.trick} ref={felt}>
      {layout && (
        <>
          <Talon count={deal.talon} spot={layout.talon} />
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
            {trick && <Stake trick={trick} redKing={hasRedKing(view)} />}
            {houseRules && <p class="felt-rules">{houseRules}</p>}
            {moment && <Moment frame={moment} />}
          </div>
          <LastTrickButton trick={deal.last_trick} spot={layout.lastTrick} onClick={onLastTrick} />
        </>
      )}
    </section>
  );
}
