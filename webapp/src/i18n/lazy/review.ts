import { withTexts } from "..";
import * as cs from "../cs/lazy/review";
import * as en from "../en/lazy/review";
import * as sk from "../sk/lazy/review";

export const t = withTexts({ cs, sk, en });
