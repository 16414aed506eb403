import "./ui.css";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  /** Called on Escape and on a tap outside. */
  onClose: () => void;
  children: ComponentChildren;
}

/** Covers one person's pane, and leaves the rest of the page in use. */
export function Dialog({ title, onClose, children }: Props) {
  const backdrop = useRef<HTMLDivElement>(null);
  const dialog = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const opener = document.activeElement;
    const covered = [...(backdrop.current?.parentElement?.children ?? [])].filter(
      (sibling) => sibling !== backdrop.current && !sibling.hasAttribute("inert"),
    );
    for (const sibling of covered) sibling.toggleAttribute("inert", true);
    dialog.current?.focus();
    return () => {
      for (const sibling of covered) sibling.toggleAttribute("inert", false);
      if (opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <div class="dialog-backdrop" ref={backdrop}>
      <div class="dialog-shade" aria-hidden="true" onClick={onClose} />
      <div
        class="dialog"
        role="dialog"
        aria-label={title}
        tabIndex={-1}
        ref={dialog}
        onKeyDown={({ key }) => key === "Escape" && onClose()}
      >
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
