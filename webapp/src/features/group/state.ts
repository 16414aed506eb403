// The way to a group's own page.
import { signal } from "@preact/signals";
import { showInAddress } from "../../ui/navigation/address";
import { show } from "../../ui/navigation/screen";

const LINK = /^group-([\w-]{1,58})$/;

export const token = signal("");

/** Opens a group's page if a start parameter names one, and tells whether it did. */
export function followGroupLink(parameter: string): boolean {
  const named = LINK.exec(parameter)?.[1];
  if (!named) return false;
  token.value = named;
  showInAddress(parameter);
  show("group");
  return true;
}
