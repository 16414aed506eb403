// One hidden SVG holds each drawing once, from the moment it is first needed.
let sprite: Element | undefined;
const drawn = new Set<string>();

/** The address of a drawing, for a `<use>`. Its markup must never contain a user's text. */
export function symbol(name: string, draw: () => string): string {
  const id = `card-art-${name}`;
  if (!drawn.has(id)) {
    drawn.add(id);
    const markup = draw();
    if (!sprite) {
      sprite = document.createElementNS("http://www.w3.org/2000/svg", "svg");
      sprite.setAttribute("class", "card-sprite");
      sprite.setAttribute("aria-hidden", "true");
      document.body.append(sprite);
    }
    sprite.insertAdjacentHTML("beforeend", `<defs><g id="${id}">${markup}</g></defs>`);
  }
  return `#${id}`;
}
