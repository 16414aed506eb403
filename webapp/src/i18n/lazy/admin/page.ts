import { withTexts } from "../..";
import * as cs from "../../cs/lazy/admin/page";
import * as en from "../../en/lazy/admin/page";
import * as sk from "../../sk/lazy/admin/page";

export const t = withTexts({ cs, sk, en });
