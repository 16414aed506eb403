import "./Sheet.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  label?: string;
  /** Called on Escape. */
  onClose?: () => void;
  children: ComponentChildren;
}

/** A dialog over the screen. */
export function Sheet({ title, label = title, onClose, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  useEffect(() => sheet.current?.focus(), []);
  return (
    <div class="sheet-backdrop">
      <div
        class="sheet"
        role="dialog"
        aria-label={label}
        tabIndex={-1}
        ref={sheet}
        onKeyDown={({ key }) => key === "Escape" && onClose?.()}
      >
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
