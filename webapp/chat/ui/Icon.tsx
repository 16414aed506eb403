import "./ui.css";

const PATHS = {
  app: "M6 4h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V6a2 2 0 0 1 2-2ZM4 9h16",
  back: "m15 5-7 7 7 7",
  check: "m5 13 4.5 4.5L19 7",
  close: "M6 6l12 12M18 6 6 18",
  commands: "M15 4 9 20",
  copy: "M9 9h11v11H9ZM5 15H4V4h11v1",
  down: "m6 9 6 6 6-6",
  group: "M6 8a3 3 0 1 0 6 0 3 3 0 1 0-6 0M3 20a6 5.5 0 0 1 12 0M16 5a3 3 0 0 1 0 6m2 4q3 1 3 5",
  link: "M7 17 17 7M8 7h9v9",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10Z",
  plus: "M12 5v14M5 12h14",
  reply: "m9 5-6 6 6 6M3 11h10q8 0 8 8",
  send: "M12 19V5m-6 6 6-6 6 6",
  share: "m15 5 6 6-6 6m6-6H11q-8 0-8 8",
  sun: "M8 12a4 4 0 1 0 8 0 4 4 0 1 0-8 0m4-10v2m0 16v2M2 12h2m16 0h2M5 5l1 1m12 12 1 1M5 19l1-1M18 6l1-1",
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
  expanded?: boolean;
  onClick: () => void;
}

export function IconButton({ icon, label, expanded, onClick }: ButtonProps) {
  return (
    <button
      class="icon-button"
      type="button"
      title={label}
      aria-label={label}
      aria-expanded={expanded}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
