import { withTexts } from "..";
import * as cs from "../cs/lazy/learn";
import * as en from "../en/lazy/learn";
import * as sk from "../sk/lazy/learn";

export const t = withTexts({ cs, sk, en });
