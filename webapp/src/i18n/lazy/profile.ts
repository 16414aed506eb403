import { withTexts } from "..";
import * as cs from "../cs/lazy/profile";
import * as en from "../en/lazy/profile";
import * as sk from "../sk/lazy/profile";

export const t = withTexts({ cs, sk, en });
