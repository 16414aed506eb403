import { pluralsOf } from "../plural";

export const plural = pluralsOf("en");
export const points = (count: number) => plural(count, { one: "# point", other: "# points" });
