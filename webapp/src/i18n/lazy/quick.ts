import { withTexts } from "..";
import * as cs from "../cs/lazy/quick";
import * as en from "../en/lazy/quick";
import * as sk from "../sk/lazy/quick";

export const t = withTexts({ cs, sk, en });
