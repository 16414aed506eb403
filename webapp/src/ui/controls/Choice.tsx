import "./Choice.css";
import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<Value> {
  legend: string;
  /** The options speak for themselves, so only a screen reader hears the legend. */
  bare?: boolean;
  options: readonly Value[];
  value: Value;
  label?: (value: Value) => ComponentChildren;
  hint?: string;
  onChange: (value: Value) => void;
  /** One more control at the end of the row. */
  children?: ComponentChildren;
}

/** Radio buttons in a row. */
export function Choice<Value extends string | number>(props: Props<Value>) {
  const { legend, bare, options, value, label = String, hint, onChange, children } = props;
  const name = useId();
  return (
    <fieldset class="choice">
      <legend class={bare ? "unseen" : undefined}>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{label(option)}</span>
          </label>
        ))}
        {children}
      </div>
      {hint && <p class="hint">{hint}</p>}
    </fieldset>
  );
}
