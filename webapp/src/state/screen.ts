import { signal } from "@preact/signals";

export const screen = signal<"home" | "new-table" | "table">("home");
