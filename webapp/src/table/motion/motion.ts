// Motion is added after the fact: everything is drawn in its place, then flown there by a
// transform. With no motion at all, the table is still right.
import { paced } from "./tempo";

const FLIGHT_MS = 280;
const EASING = "cubic-bezier(.2, .7, .3, 1)";

/** Where something is seen: its centre in the window, and its width. */
export interface Spot {
  x: number;
  y: number;
  width: number;
}

export function spotOf(element: Element): Spot {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}

export function isStill(): boolean {
  return document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;
}

function move(
  element: Element,
  transforms: string[],
  { duration = FLIGHT_MS, delay = 0, easing = EASING } = {},
) {
  if (isStill()) return null;
  const keyframes = transforms.map((transform) => ({ transform }));
  return element.animate(keyframes, { duration: paced(duration), delay: paced(delay), easing });
}

function shift(home: Spot, to: Spot, scale = to.width / home.width): string {
  return `translate(${to.x - home.x}px, ${to.y - home.y}px) scale(${scale})`;
}

/** Brings a card to where it already lies. Until a delayed flight starts, the card is unseen. */
export function flyIn(card: Element, from: Spot, delay = 0): void {
  for (const running of card.getAnimations()) running.cancel();
  const home = spotOf(card);
  if (delay) move(card, [shift(home, from, 0), shift(home, from, 0)], { duration: delay });
  move(card, [shift(home, from), "none"], { delay });
}

/** Flies a likeness of a card that the table does not show, and shrinks it away at the end. */
export function flyAway(layer: Element, face: Element, from: Spot, to: Spot, delay = 0): void {
  const ghost = document.createElement("div");
  ghost.style.width = `${from.width}px`;
  ghost.append(face.cloneNode(true));
  layer.append(ghost);
  const home = spotOf(ghost);
  const path = [shift(home, from), shift(home, to), shift(home, to, 0)];
  const flight = move(ghost, path, { delay, duration: FLIGHT_MS * 1.8, easing: "ease-in-out" });
  if (flight) flight.onfinish = flight.oncancel = () => ghost.remove();
  else ghost.remove();
}

export function glideHome(card: HTMLElement): void {
  const from = card.style.transform;
  card.style.transform = "";
  if (from) move(card, [from, "none"]);
}

export function shake(card: Element): void {
  move(card, ["none", "translateX(-5px)", "translateX(5px)", "none"], { easing: "linear" });
}

/** Draws the eye to a card once it has landed. */
export function flare(card: Element, turn: number): void {
  const lifted = `translateY(-8px) scale(1.18) rotate(${turn % 2 ? 5 : -5}deg)`;
  move(card, ["none", lifted, "none"], {
    delay: FLIGHT_MS + turn * 70,
    duration: 700,
    easing: "ease-in-out",
  });
}
