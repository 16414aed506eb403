import "./Icon.css";

const PATHS = {
  back: "m15 5-7 7 7 7",
  next: "m9 6 6 6-6 6",
  settings:
    "M4 7h9m5 0h2M4 17h2m5 0h9M13 7a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0M6 17a2.5 2.5 0 1 0 5 0 2.5 2.5 0 1 0-5 0",
  computer:
    "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3ZM12 8V4m-3 9v2m6-2v2",
  quick: "M13 3 5 14h6l-1 7 9-11h-6Z",
  friends: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 5.5 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4q3 1 3 5",
  person: "M8 8a4 4 0 1 0 8 0 4 4 0 1 0-8 0M5 21a7 6 0 0 1 14 0",
  cup: "M7 4h10v6a5 5 0 0 1-10 0ZM7 6H3q0 6 4 6m10-6h4q0 6-4 6m-5 3v5m-4 0h8",
  podium: "M9 20V9h6v11M9 13H3v7h18v-5h-6M12 3v2.5M7.5 4 9 6m7.5-2L15 6",
  book: "M12 7Q8 4 3 5v13q5-1 9 2 4-3 9-2V5q-5-1-9 2v13",
  lesson: "m2 9 10-5 10 5-10 5Zm4 3v5q6 5 12 0v-5m4-3v6",
  calendar:
    "M6 5h12a2 2 0 0 1 2 2v11a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2ZM4 10h16M8 3v4m8-4v4",
  down: "m7 10 5 5 5-5",
  eye: "M2 12q4-7 10-7t10 7q-4 7-10 7T2 12Zm7 0a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  eyeShut: "M3 10q4 6 9 6t9-6M12 16v3m-5.5-5L4.5 17m13-3 2 3",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8Zm1 4h4",
  challenge:
    "M4 4h3l11 11m-3 3L4 7V4m10 15 5-5m-2.5 2.5L20 20M13.5 7.5 17 4h3v3l-3.5 3.5M7.5 13.5 6 15m4.5 1.5L9 18m-4-4 5 5m-2.5-2.5L4 20",
  block: "M4 12a8 8 0 1 0 16 0 8 8 0 1 0-16 0m2.5-5.5 11 11",
  plot: "M4 20h16M7 16v-5m5 5V5m5 11V9",
  horn: "M4 10v4h4l9 5V5l-9 5Zm4 4 1 6m11-10v4",
  warning: "M12 4 2.5 20h19ZM12 10v4.5m0 2.5v.5",
  close: "m7 7 10 10M17 7 7 17",
  check: "m5 13 4.5 4.5L19 7",
  share: "M12 15V3M8 7l4-4 4 4M5 12v7a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-7",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  pressed?: boolean;
  /** Unlike a disabled button, it keeps the focus. */
  idle?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, pressed, idle, onClick }: ButtonProps) {
  return (
    <button
      class="icon-button"
      type="button"
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={() => idle || onClick()}
    >
      <Icon name={icon} />
    </button>
  );
}
