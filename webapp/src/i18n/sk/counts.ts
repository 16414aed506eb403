import { pluralsOf } from "../plural";

export const plural = pluralsOf("sk");
export const points = (count: number) =>
  plural(count, { one: "# bod", few: "# body", other: "# bodov" });
