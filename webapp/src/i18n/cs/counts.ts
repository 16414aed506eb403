import { pluralsOf } from "../plural";

export const plural = pluralsOf("cs");
export const points = (count: number) =>
  plural(count, { one: "# bod", few: "# body", other: "# bodů" });
