import { Component, type ComponentChildren, createRef } from "preact";
import { RED_KING } from "../../cards/notation";
import type { Scene } from "../scene";
import { hasRedKing } from "../seating";
import { flare, flyAway, flyIn, isStill, type Spot, spotOf } from "./motion";

const HAND_SIZE = 4;
const DEALING_STEP_MS = 45;
/** Cards are drawn once the last one of the trick has landed. */
const DRAWING_DELAY_MS = 320;
const WIDTH_AT_SEAT = 26;

interface Props {
  scene: Scene;
  children: ComponentChildren;
}

/** Each card in sight: where it is just now, in flight or under a finger, and where it belongs. */
type Sightings = Map<string, { element: HTMLElement; seen: Spot; home: Spot }>;

/** Compares where the cards were with where they are, and flies them over the difference. */
export class Choreography extends Component<Props> {
  private layer = createRef<HTMLDivElement>();

  override componentDidMount(): void {
    // The felt is drawn once it has been measured.
    requestAnimationFrame(() => {
      const { deal } = this.props.scene;
      if (!isStill() && deal.tricks === 0 && !deal.trick) this.draw(this.sight(), true);
    });
  }

  override getSnapshotBeforeUpdate(): Sightings | null {
    return isStill() ? null : this.sight();
  }

  override componentDidUpdate({ scene: was }: Props, _: unknown, before: Sightings | null): void {
    if (!before) return;
    const { scene } = this.props;
    const now = this.sight();
    if (scene.deal.number !== was.deal.number) {
      this.draw(now, true);
      return;
    }

    const drawn: Sightings = new Map();
    for (const [card, sighting] of now) {
      const { element, home } = sighting;
      const old = before.get(card);
      const player = scene.plays.find((play) => play.card === card)?.seat;
      if (old) {
        const moved = Math.hypot(home.x - old.home.x, home.y - old.home.y) > 1;
        if (old.element !== element || (moved && player !== undefined)) flyIn(element, old.seen);
      } else if (player === undefined) drawn.set(card, sighting);
      else flyIn(element, this.seat(player) ?? home);
    }
    if (scene.deal.talon < was.deal.talon) this.draw(drawn, false);
    this.sweep(was, before, now);

    const unmasked = hasRedKing(scene.view) && hasKing(scene) && !hasKing(was);
    const stars = scene.burnt.filter((card) => !was.burnt.includes(card));
    (unmasked && !stars.length ? [RED_KING] : stars).forEach((card, turn) => {
      const element = now.get(card)?.element;
      if (element) flare(element, turn);
    });
  }

  render() {
    return (
      <>
        {this.props.children}
        <div class="flights" aria-hidden="true" ref={this.layer} />
      </>
    );
  }

  /** The cards that have left the felt go to whoever won them. */
  private sweep(was: Scene, before: Sightings, now: Sightings): void {
    const winner = was.taken ? was.trick : this.props.scene.deal.last_trick;
    const to = winner && this.seat(winner.holder);
    if (!to || !this.layer.current) return;
    for (const { card } of was.plays) {
      const old = before.get(card);
      const face = old?.element.firstElementChild;
      if (face && !now.has(card)) flyAway(this.layer.current, face, old.seen, to);
    }
  }

  /** From the talon: the new cards in sight, and a back for each of the others. */
  private draw(drawn: Sightings, dealing: boolean): void {
    const { view, deal, plays } = this.props.scene;
    const [back, layer] = [this.find(".talon > svg"), this.layer.current];
    if (!back || !layer) return;
    const talon = spotOf(back);
    const delay = (round: number, seat: number) =>
      (dealing ? 1 : DRAWING_DELAY_MS) + (round * view.players + seat) * DEALING_STEP_MS;
    const rounds = new Map<number, number>();
    for (const [card, { element }] of drawn) {
      if (plays.some((play) => play.card === card)) continue;
      // A replay shows other hands too, perhaps to someone who has no seat.
      const seat = Number(element.closest<HTMLElement>("[data-seat]")?.dataset.seat ?? view.seat);
      const round = rounds.get(seat) ?? 0;
      rounds.set(seat, round + 1);
      flyIn(element, talon, delay(round, seat));
    }
    deal.hand_sizes.forEach((held, seat) => {
      const to = this.seat(seat);
      const inSight = seat === view.seat || this.find(`[data-seat="${seat}"] .flyer`);
      if (inSight || !to) return;
      const played = deal.last_trick?.plays.filter((play) => play.seat === seat).length ?? 0;
      const count = dealing ? held : held - (HAND_SIZE - played);
      for (let round = 0; round < count; round++) {
        flyAway(layer, back, talon, to, delay(round, seat));
      }
    });
  }

  private sight(): Sightings {
    const cards = this.layer.current?.parentElement?.querySelectorAll<HTMLElement>(".flyer");
    return new Map(
      [...(cards ?? [])].map((element) => [
        element.dataset.card ?? "",
        { element, seen: spotOf(element), home: spotOf(element.parentElement ?? element) },
      ]),
    );
  }

  private seat(seat: number): Spot | null {
    const plate = this.find(`[data-seat="${seat}"]`);
    return plate ? { ...spotOf(plate), width: WIDTH_AT_SEAT } : null;
  }

  private find(selector: string): Element | null | undefined {
    return this.layer.current?.parentElement?.querySelector(selector);
  }
}

function hasKing({ plays }: Scene): boolean {
  return plays.some(({ card }) => card === RED_KING);
}
