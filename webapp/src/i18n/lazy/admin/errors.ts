import { withTexts } from "../..";
import * as cs from "../../cs/lazy/admin/errors";
import * as en from "../../en/lazy/admin/errors";
import * as sk from "../../sk/lazy/admin/errors";

export const t = withTexts({ cs, sk, en });
