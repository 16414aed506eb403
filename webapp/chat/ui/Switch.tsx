import "./ui.css";

interface Props {
  label: string;
  hint?: string;
  on: boolean;
  onChange: (on: boolean) => void;
}

export function Switch({ label, hint, on, onChange }: Props) {
  return (
    <button
      class="switch"
      type="button"
      role="switch"
      aria-checked={on}
      onClick={() => onChange(!on)}
    >
      <span>
        {label}
        {hint && <small>{hint}</small>}
      </span>
      <span class="switch-track" />
    </button>
  );
}
