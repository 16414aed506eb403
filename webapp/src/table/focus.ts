// The keyboard at the table.
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { takeFocus } from "../ui/navigation/focus";

const STEPS: Partial<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1 };

/** Whether keys or a pointer were used last, also on the way to the table. */
let byKeys = false;
for (const kind of ["keydown", "pointerdown"]) {
  const notice = () => {
    byKeys = kind === "keydown";
  };
  document.addEventListener(kind, notice, true);
}

export function stepThroughHand(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  // A held key would play each card that is drawn into the slot.
  if (event.repeat && event.key === "Enter") event.preventDefault();
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const cards = [...event.currentTarget.querySelectorAll<HTMLElement>("button")].filter(
    (slot) => slot.tabIndex === 0 || slot === event.target,
  );
  const from = cards.indexOf(event.target as HTMLElement);
  cards[from < 0 ? 0 : (from + step + cards.length) % cards.length]?.focus();
}

/** Brings the focus to the hand when what had it is gone, and off an empty slot on our turn. */
export function useKeptFocus(table: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => {
    const root = table.current;
    if (!root) return;
    const find = (selector: string) => root.querySelector<HTMLElement>(selector);
    const keep = () => {
      const active = document.activeElement;
      const lost = !active || active === document.body;
      if (!lost && !active.matches('.hand, .hand [tabindex="-1"]')) return;
      const move = find('.hand [aria-disabled="false"]') ?? find(".table-own .button");
      const next = (byKeys && move) || (lost && find(".hand"));
      if (next) takeFocus(next);
    };
    // Sheets and buttons come and go without the table being drawn again.
    const observer = new MutationObserver(keep);
    observer.observe(root, { childList: true, subtree: true, attributeFilter: ["aria-disabled"] });
    keep();
    return () => observer.disconnect();
  }, [table]);
}
