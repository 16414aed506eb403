import type { daily as english } from "../en/daily";

export const daily: typeof english = {};
