import { withTexts } from "../..";
import * as cs from "../../cs/lazy/admin/counts";
import * as en from "../../en/lazy/admin/counts";
import * as sk from "../../sk/lazy/admin/counts";

export const t = withTexts({ cs, sk, en });
