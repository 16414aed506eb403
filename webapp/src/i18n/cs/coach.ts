import type { coach as english } from "../en/coach";

export const coach: typeof english = {};
