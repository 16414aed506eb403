import type { fair as english } from "../en/fair";

export const fair: typeof english = {};
