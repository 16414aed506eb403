// The way to the owner's page.
import { signal } from "@preact/signals";
import { connection } from "../../net/server";
import { showInAddress } from "../../ui/navigation/address";
import { screen, show } from "../../ui/navigation/screen";
import { joinTable } from "../seat/state";

const LINK = /^admin(?:-([a-z]+))?$/;

/** The open section's name, or none for the list of them. */
export const section = signal<string | undefined>(undefined);

/** A link that waits for the server to say who the user is. */
let awaited: RegExpExecArray | null = null;

export function openSection(name?: string): void {
  section.value = name;
  showInAddress(name ? `admin-${name}` : "admin");
  show("admin");
}

/** Tells whether a start parameter names the page. For anyone but an owner it is a wrong code. */
export function followAdminLink(parameter: string): boolean {
  awaited = LINK.exec(parameter);
  if (awaited) show("opening");
  return Boolean(awaited);
}

connection.on("welcome", ({ owner }) => {
  if (awaited && screen.value === "opening") {
    if (owner) openSection(awaited[1]);
    else joinTable(awaited[0]);
  }
  awaited = null;
});
