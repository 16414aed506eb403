import "./Button.css";
import type { ComponentChildren } from "preact";

interface Props {
  kind?: "primary" | "plain" | "gold" | "danger" | "small";
  type?: "button" | "submit";
  disabled?: boolean;
  onClick?: () => void;
  children: ComponentChildren;
}

export function Button({ kind = "primary", type = "button", ...rest }: Props) {
  return <button class="button" data-kind={kind} type={type} {...rest} />;
}
