import { withTexts } from "../..";
import * as cs from "../../cs/lazy/admin/reports";
import * as en from "../../en/lazy/admin/reports";
import * as sk from "../../sk/lazy/admin/reports";

export const t = withTexts({ cs, sk, en });
