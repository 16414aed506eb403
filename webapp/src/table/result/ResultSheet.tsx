import "./result.css";
import type { ComponentChildren } from "preact";
import { Sheet } from "../../ui/layout/Sheet";

export function ResultSheet(props: { label: string; title: string; children: ComponentChildren }) {
  return (
    <Sheet {...props}>
      <div class="result">{props.children}</div>
    </Sheet>
  );
}
