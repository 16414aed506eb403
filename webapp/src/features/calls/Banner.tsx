import "./Banner.css";
import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button } from "../../ui/controls/Button";
import { IconButton } from "../../ui/controls/Icon";

/** A finger that was already on its way reaches what it aimed at. */
const INERT_MS = 600;

interface Props {
  title: string;
  action: string;
  /** For an action that few will want. */
  quiet?: boolean;
  onAction: () => void;
  closing: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A strip at the top of any screen. It moves nothing and takes no focus. */
export function Banner({ title, action, quiet, onAction, closing, onClose, children }: Props) {
  const [ready, setReady] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setReady(true), INERT_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <section class="banner" aria-label={title} data-ready={ready}>
      <p>
        <strong class="cut">{title}</strong> {children}
      </p>
      <Button kind={quiet ? "plain" : "primary"} onClick={onAction}>
        {action}
      </Button>
      <IconButton icon="close" label={closing} onClick={onClose} />
    </section>
  );
}
