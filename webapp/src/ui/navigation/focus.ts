const STOPS =
  ":is(button, input, summary, a[href], [tabindex]):not(:disabled, [tabindex='-1'], [type='radio']:not(:checked))";

/** The id of what floats over every dialog, and so counts as a part of it. */
export const OVER_SHEETS = "over-sheets";

let held: HTMLElement[] = [];

/** In a frame, the user may be typing in a chat beside the app, and must not be interrupted. */
export function takeFocus(element: HTMLElement): void {
  if (window.parent === window || document.hasFocus()) element.focus({ preventScroll: true });
}

/** Keeps the keyboard inside a dialog. The returned function gives the focus back. */
export function holdFocus(dialog: HTMLElement, onEscape: () => void): () => void {
  const opener = document.activeElement;

  function onKey(event: KeyboardEvent): void {
    if (held[held.length - 1] !== dialog) return;
    if (event.key === "Escape") onEscape();
    if (event.key !== "Tab") return;
    const parts = [dialog, document.getElementById(OVER_SHEETS)];
    const stops = parts.flatMap((part) => [...(part?.querySelectorAll<HTMLElement>(STOPS) ?? [])]);
    if (event.shiftKey) stops.reverse();
    event.preventDefault();
    stops[(stops.indexOf(document.activeElement as HTMLElement) + 1) % stops.length]?.focus();
  }

  held.push(dialog);
  document.addEventListener("keydown", onKey);
  takeFocus(dialog);
  return () => {
    held = held.filter((other) => other !== dialog);
    document.removeEventListener("keydown", onKey);
    const active = document.activeElement;
    const lost = active === document.body || dialog.contains(active);
    if (lost && opener instanceof HTMLElement) takeFocus(opener);
  };
}

/** Starts the keyboard and the screen reader at a new screen's title, unless it has placed them. */
export function focusScreen(): void {
  const start = document.querySelector("h1") ?? document.querySelector("main");
  if (!start || document.activeElement !== document.body) return;
  start.tabIndex = -1;
  takeFocus(start);
}
