import "./Page.css";
import type { ComponentChildren } from "preact";
import { BackButton } from "./BackButton";

interface Props {
  title?: string;
  onBack?: () => void;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ title, onBack, footer, children }: Props) {
  return (
    <main class="page">
      {title && (
        <header class="page-bar">
          {onBack && <BackButton onBack={onBack} />}
          <h1>{title}</h1>
        </header>
      )}
      <div class="page-body">{children}</div>
      {footer && <footer class="page-footer">{footer}</footer>}
    </main>
  );
}

export function Panel({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <section class="panel" aria-label={title}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}
