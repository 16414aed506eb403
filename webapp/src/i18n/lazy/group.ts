import { withTexts } from "..";
import * as cs from "../cs/lazy/group";
import * as en from "../en/lazy/group";
import * as sk from "../sk/lazy/group";

export const t = withTexts({ cs, sk, en });
