import { useRef } from "preact/hooks";
import { glideHome } from "../motion/motion";

/** A finger that wanders less than this is tapping. */
const TAP_PX = 10;
/** A card is played once it is lifted by this share of its height. */
const LIFT = 0.3;

type On<E> = E & { currentTarget: HTMLElement };

/** Handlers for a button whose card is played by a tap, a key, or a drag towards the felt. */
export function useDrag(play: (flyer: HTMLElement | null) => void) {
  const grip = useRef<{ pointer: number; x: number; y: number } | null>(null);
  const dragged = useRef(false);
  const flyerOf = (button: HTMLElement) => button.querySelector<HTMLElement>(".flyer");

  const release = (event: On<PointerEvent>) => {
    const [from, button] = [grip.current, event.currentTarget];
    if (from?.pointer !== event.pointerId) return;
    grip.current = null;
    const flyer = flyerOf(button);
    if (!dragged.current || !flyer) return;
    // If the card is played, its flight to the trick takes over from where this one starts.
    glideHome(flyer);
    if (event.type === "pointerup" && from.y - event.clientY > button.offsetHeight * LIFT) {
      play(null);
    }
  };

  return {
    onPointerDown(event: On<PointerEvent>) {
      if (event.button !== 0 || grip.current) return;
      grip.current = { pointer: event.pointerId, x: event.clientX, y: event.clientY };
      dragged.current = false;
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: On<PointerEvent>) {
      const [from, flyer] = [grip.current, flyerOf(event.currentTarget)];
      if (from?.pointer !== event.pointerId || !flyer) return;
      const [x, y] = [event.clientX - from.x, event.clientY - from.y];
      dragged.current ||= Math.hypot(x, y) > TAP_PX;
      if (dragged.current) flyer.style.transform = `translate(${x}px, ${y}px)`;
    },
    onPointerUp: release,
    onPointerCancel: release,
    onClick(event: On<MouseEvent>) {
      const byKey = event.detail === 0;
      // The second half of a double tap would play the card just drawn into this slot.
      if (byKey || (event.detail === 1 && !dragged.current)) play(flyerOf(event.currentTarget));
    },
  };
}
