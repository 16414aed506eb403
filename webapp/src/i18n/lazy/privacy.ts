import { withTexts } from "..";
import * as cs from "../cs/lazy/privacy";
import * as en from "../en/lazy/privacy";
import * as sk from "../sk/lazy/privacy";

export const t = withTexts({ cs, sk, en });
