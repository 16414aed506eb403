import "./Sheet.css";
import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { holdFocus, OVER_SHEETS } from "../navigation/focus";
import { useBack } from "../navigation/useBack";

interface Props {
  title: string;
  label?: string;
  /** Called on Escape, on Back and on a tap outside. */
  onClose?: () => void;
  children: ComponentChildren;
}

export const openSheets = signal(0);

/** A modal dialog. Not `<dialog>`, which older iPhones lack and which would cover the notices. */
export function Sheet({ title, label = title, onClose, children }: Props) {
  const sheet = useRef<HTMLDivElement>(null);
  const close = useRef(onClose);
  close.current = onClose;
  useBack(onClose, "sheet");
  useLayoutEffect(() => {
    if (sheet.current) return holdFocus(sheet.current, () => close.current?.());
  }, []);
  useLayoutEffect(() => {
    openSheets.value++;
    return () => {
      openSheets.value--;
    };
  }, []);
  return (
    <div class="sheet-backdrop">
      <div class="sheet-shade" aria-hidden="true" onClick={onClose} />
      <div
        class="sheet"
        role="dialog"
        aria-modal
        aria-owns={OVER_SHEETS}
        aria-label={label}
        tabIndex={-1}
        ref={sheet}
      >
        <h2>{title}</h2>
        {children}
      </div>
    </div>
  );
}
