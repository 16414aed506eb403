import "./Button.css";
import type { ComponentChildren } from "preact";

interface Props {
  kind?: "primary" | "plain" | "gold" | "danger" | "small";
  type?: "button" | "submit";
  /** For a screen reader, where the words on the button need their row to make sense. */
  label?: string;
  disabled?: boolean;
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button({ kind = "primary", type = "button", label, ...rest }: Props) {
  return <button class="button" data-kind={kind} type={type} aria-label={label} {...rest} />;
}
