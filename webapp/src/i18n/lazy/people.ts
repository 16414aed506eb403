import { withTexts } from "..";
import * as cs from "../cs/lazy/people";
import * as en from "../en/lazy/people";
import * as sk from "../sk/lazy/people";

export const t = withTexts({ cs, sk, en });
