import "./Text.css";
import { Fragment } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import type { Span } from "../protocol.gen";

interface Props {
  spans: Span[];
  /** Without it, as in a preview, nothing can be tapped. */
  onTap?: (span: Span) => void;
}

export function Text({ spans, onTap }: Props) {
  const [revealed, setRevealed] = useState(false);
  const draw = (span: Span) => {
    const { text, styles } = span;
    if (styles.includes("spoiler") && !revealed) {
      return (
        <button
          type="button"
          class="spoiler"
          aria-label={t().message.spoiler}
          onClick={() => setRevealed(true)}
        >
          {text}
        </button>
      );
    }
    const leads = span.url !== null || span.person !== null || span.command !== null;
    const classes = [...styles.map((style) => `text-${style}`), ...(leads ? ["text-link"] : [])];
    if (onTap && (leads || styles.includes("code"))) {
      return (
        <button
          type="button"
          class={classes.join(" ")}
          title={span.url ?? undefined}
          onClick={() => onTap(span)}
        >
          {text}
        </button>
      );
    }
    return classes.length ? <span class={classes.join(" ")}>{text}</span> : text;
  };
  return (
    <span class="text">
      {spans.map((span, index) => (
        <Fragment key={index}>{draw(span)}</Fragment>
      ))}
    </span>
  );
}
