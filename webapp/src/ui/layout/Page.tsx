import "./Page.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Icon, type IconName } from "../controls/Icon";
import { BackButton } from "../navigation/BackButton";

interface Props {
  title?: string;
  onBack?: () => void;
  /** Opens the page, and stands beside the rest in a wide window. */
  lead?: ComponentChildren;
  /** Stays in sight while the rest scrolls. */
  footer?: ComponentChildren;
  /** Lies outside the scrolling part, where iPhones would clip it. */
  sheet?: ComponentChildren;
  children?: ComponentChildren;
}

/** The frame of every screen but the table. */
export function Page({ title, onBack, lead, footer, sheet, children }: Props) {
  const body = useRef<HTMLDivElement>(null);
  // With no control inside to focus, the keyboard could not scroll it.
  useEffect(() => {
    if (body.current?.querySelector("button, input")) body.current.removeAttribute("tabindex");
    else body.current?.setAttribute("tabindex", "0");
  });
  return (
    <main class="page" data-split={Boolean(lead)}>
      {title && (
        <header class="page-bar">
          {onBack && <BackButton onBack={onBack} />}
          <h1>{title}</h1>
        </header>
      )}
      <div class="page-body" ref={body}>
        {lead && <div class="page-lead">{lead}</div>}
        <div class="page-rest">{children}</div>
      </div>
      {footer && <footer class="page-footer">{footer}</footer>}
      {sheet}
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

/** Stands in for a list that has nothing in it yet. */
export function Empty({ icon, children }: { icon: IconName; children: ComponentChildren }) {
  return (
    <p class="empty">
      <Icon name={icon} />
      {children}
    </p>
  );
}
