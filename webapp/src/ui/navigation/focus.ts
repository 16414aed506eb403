const STOPS =
  ":is(button, input, summary, a[href], [tabindex]):not(:disabled, [tabindex='-1'], [type='radio']:not(:checked))";

let held: HTMLElement[] = [];

/** Keeps the keyboard inside a dialog. The returned function gives the focus back. */
export function holdFocus(dialog: HTMLElement, onEscape: () => void): () => void {
  const opener = document.activeElement;

  function onKey(event: KeyboardEvent): void {
    if (held[held.length - 1] !== dialog) return;
    if (event.key === "Escape") onEscape();
    if (event.key !== "Tab") return;
    const stops = [...dialog.querySelectorAll<HTMLElement>(STOPS)];
    if (event.shiftKey) stops.reverse();
    const active = document.activeElement;
    const inside = active !== dialog && dialog.contains(active);
    if (inside && active !== stops[stops.length - 1]) return;
    event.preventDefault();
    stops[0]?.focus();
  }

  held.push(dialog);
  document.addEventListener("keydown", onKey);
  dialog.focus({ preventScroll: true });
  return () => {
    held = held.filter((other) => other !== dialog);
    document.removeEventListener("keydown", onKey);
    const active = document.activeElement;
    const lost = active === document.body || dialog.contains(active);
    if (lost && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  };
}

/** Starts the keyboard and the screen reader at a new screen's title, unless it has placed them. */
export function focusScreen(): void {
  const start = document.querySelector("h1") ?? document.querySelector("main");
  if (!start || document.activeElement !== document.body) return;
  start.tabIndex = -1;
  start.focus({ preventScroll: true });
}
