import "./Switch.css";
import type { Signal } from "@preact/signals";
import { useId } from "preact/hooks";

export function Switch({ label, hint, on }: { label: string; hint: string; on: Signal<boolean> }) {
  const id = useId();
  return (
    <div class="switch">
      <label for={id}>{label}</label>
      <p class="hint" id={`${id}-hint`}>
        {hint}
      </p>
      <button
        id={id}
        type="button"
        role="switch"
        aria-checked={on.value}
        aria-describedby={`${id}-hint`}
        onClick={() => {
          on.value = !on.value;
        }}
      />
    </div>
  );
}
