import { computed } from "@preact/signals";
import { t } from "../../i18n";
import { connection } from "../../net/server";
import { nameInText } from "../../table/seating";
import { notify } from "../../ui/notice";
import { latest } from "../seat/state";

/** With three or four players, a reaction during a deal could be a signal to a partner. */
export const mayReact = computed(() => {
  const view = latest.value;
  return Boolean(view && (view.players === 2 || view.phase !== "playing" || view.deal?.result));
});

connection.on("reaction", ({ table, seat, reaction }) => {
  const view = latest.value;
  if (view?.table !== table || !(reaction in t().reactions.names)) return;
  notify(`${nameInText(view, seat)}: ${t().reactions.names[reaction]}`);
});
