import { withTexts } from "../..";
import * as cs from "../../cs/lazy/admin/announcing";
import * as en from "../../en/lazy/admin/announcing";
import * as sk from "../../sk/lazy/admin/announcing";

export const t = withTexts({ cs, sk, en });

/** A text that is ready to post, in every language at once. */
export const MAINTENANCE = {
  cs: "Sedma se za chvíli kvůli údržbě na pár minut odmlčí. O rozehrané zápasy nepřijdeš.",
  sk: "Sedma sa o chvíľu pre údržbu na pár minút odmlčí. O rozohrané zápasy neprídeš.",
  en: "Sedma will soon be down for a few minutes of maintenance. Matches in play are kept.",
};
