import { withTexts } from "..";
import * as cs from "../cs/lazy/score";
import * as en from "../en/lazy/score";
import * as sk from "../sk/lazy/score";

export const t = withTexts({ cs, sk, en });
