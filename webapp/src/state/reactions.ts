import { computed } from "@preact/signals";
import { t } from "../i18n";
import type { Reaction } from "../net/protocol";
import { nameInText } from "../table/seating";
import { notify } from "./notice";
import { connection } from "./server";
import { latest } from "./table";

export const EMOJI: Record<Reaction, string> = {
  hello: "👋",
  well_played: "👏",
  oops: "🙈",
  wow: "😮",
  thanks: "🙏",
};

/** With three or four players, a reaction during a deal could be a signal to a partner. */
export const mayReact = computed(() => {
  const view = latest.value;
  return Boolean(view && (view.players === 2 || view.phase !== "playing" || view.deal?.result));
});

connection.on("reaction", ({ table, seat, reaction }) => {
  const view = latest.value;
  if (view?.table !== table || !(reaction in EMOJI)) return;
  notify(`${nameInText(view, seat)}: ${EMOJI[reaction]} ${t().reactions.names[reaction]}`);
});
