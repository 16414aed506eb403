import { withTexts } from "..";
import * as cs from "../cs/lazy/evening";
import * as en from "../en/lazy/evening";
import * as sk from "../sk/lazy/evening";

export const t = withTexts({ cs, sk, en });
