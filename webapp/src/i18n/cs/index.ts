// Telegram gives no gender, so no text is in the past tense about a player.
import type { Catalogue } from "../en";
import { cards } from "./cards";
import { coach } from "./coach";
import { common } from "./common";
import { computer } from "./computer";
import { daily } from "./daily";
import { fair } from "./fair";
import { hints } from "./hints";
import { home } from "./home";
import { invitation } from "./invitation";
import { lesson } from "./lesson";
import { menu } from "./menu";
import { presence } from "./presence";
import { profile } from "./profile";
import { quick } from "./quick";
import { reactions } from "./reactions";
import { refusals } from "./refusals";
import { result } from "./result";
import { rules } from "./rules";
import { seat } from "./seat";
import { settings } from "./settings";
import { setup } from "./setup";
import { stopped } from "./stopped";
import { table } from "./table";
import { waiting } from "./waiting";

export const cs: Catalogue = {
  ...common,
  cards,
  coach,
  computer,
  daily,
  fair,
  hints,
  home,
  invitation,
  lesson,
  menu,
  presence,
  profile,
  quick,
  reactions,
  refusals,
  result,
  rules,
  seat,
  settings,
  setup,
  stopped,
  table,
  waiting,
};
