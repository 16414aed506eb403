// Telegram gives no gender, so no text is in the past tense about a player.
import type { Catalogue } from "../en";
import { cards } from "./cards";
import { common, refusals, stopped } from "./common";
import * as features from "./features";
import * as table from "./table";

export const cs: Catalogue = { ...common, refusals, stopped, cards, ...table, ...features };
