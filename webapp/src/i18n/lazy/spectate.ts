import { withTexts } from "..";
import * as cs from "../cs/lazy/spectate";
import * as en from "../en/lazy/spectate";
import * as sk from "../sk/lazy/spectate";

export const t = withTexts({ cs, sk, en });
