import { withTexts } from "..";
import * as cs from "../cs/lazy/daily";
import * as en from "../en/lazy/daily";
import * as sk from "../sk/lazy/daily";

export const t = withTexts({ cs, sk, en });
