import { withTexts } from "..";
import * as cs from "../cs/lazy/bot";
import * as en from "../en/lazy/bot";
import * as sk from "../sk/lazy/bot";

export const t = withTexts({ cs, sk, en });
