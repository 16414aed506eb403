import "./Switch.css";
import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Toggle({ label, hint, on, onChange }: Props) {
  const id = useId();
  return (
    <div class="switch">
      <label for={id}>{label}</label>
      {hint && (
        <p class="hint" id={`${id}-hint`}>
          {hint}
        </p>
      )}
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={on}
        aria-describedby={hint && `${id}-hint`}
        onClick={() => onChange(!on)}
      />
    </div>
  );
}

/** A toggle that keeps its state in a signal. */
export function Switch({ on, ...words }: { label: string; hint: string; on: Signal<boolean> }) {
  function change(value: boolean): void {
    on.value = value;
  }
  return <Toggle {...words} on={on.value} onChange={change} />;
}
