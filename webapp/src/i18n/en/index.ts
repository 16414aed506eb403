import { cards } from "./cards";
import { common, refusals, stopped } from "./common";
import * as features from "./features";
import * as table from "./table";

export const en = { ...common, refusals, stopped, cards, ...table, ...features };

/** Every language has exactly these texts, or the type check fails. */
export type Catalogue = typeof en;
