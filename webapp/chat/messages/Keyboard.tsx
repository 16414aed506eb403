import "./Keyboard.css";
import { useState } from "preact/hooks";
import type { Button } from "../protocol.gen";
import { Icon, type IconName } from "../ui/Icon";

const MARKS: Partial<Record<Button["kind"], IconName>> = {
  url: "link",
  web_app: "app",
  copy: "copy",
  inline: "share",
  inline_here: "share",
};

type Tap = (button: Button) => Promise<void>;

export function Keyboard({ rows, onTap }: { rows: Button[][]; onTap: Tap }) {
  return (
    <div class="keyboard">
      {rows.map((row, line) => (
        <div key={line} class={row.length >= 3 ? "crowded" : undefined}>
          {row.map((button, place) => (
            <Key key={place} button={button} onTap={onTap} />
          ))}
        </div>
      ))}
    </div>
  );
}

function Key({ button, onTap }: { button: Button; onTap: Tap }) {
  const [busy, setBusy] = useState(false);
  const mark = MARKS[button.kind];
  const tap = async () => {
    if (busy) return;
    setBusy(button.kind === "callback");
    await onTap(button);
    setBusy(false);
  };
  return (
    <button type="button" class={mark && "marked"} aria-busy={busy} onClick={tap}>
      {button.text}
      {busy ? <span class="spinner" /> : mark && <Icon name={mark} />}
    </button>
  );
}
