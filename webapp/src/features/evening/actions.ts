// What one can ask of the evening on the screen. Its new state comes as an `evening` message.
import { t } from "../../i18n/lazy/evening";
import type { EveningAnswer } from "../../net/protocol";
import { connection } from "../../net/server";
import { sharePrepared } from "../../ui/device/sharing";
import { linkToTable } from "../../ui/navigation/address";
import { screen } from "../../ui/navigation/screen";
import { attempt } from "../../ui/notice";
import { askToWrite } from "../settings/reach";
import { followed, openEvening, startParameter } from "./state";

type Action = "join" | "pause" | "leave" | "start" | "end";

export async function act(action: Action): Promise<void> {
  const evening = followed.value;
  if (!evening) return;
  const answer = await attempt({ type: `evening_${action}`, evening }, t().eveningRefusals);
  // The bot calls those who are not looking when a round begins.
  if (action === "join" && answer && !answer.table) askToWrite();
}

export async function create(): Promise<void> {
  const refusals = { ...t().eveningRefusals, rate_limited: t().planning.madeTooMany };
  const made = await attempt({ type: "evening_create" }, refusals);
  if (!made) return;
  if (screen.value === "evening" && !followed.value) {
    openEvening(made.evening);
    askToWrite();
  } else {
    connection.request({ type: "evening_unwatch", evening: made.evening });
  }
}

export function linkOf({ link, evening }: EveningAnswer): string {
  return link ?? linkToTable(startParameter(evening));
}

export function share(shown: EveningAnswer): void {
  sharePrepared({
    url: linkOf(shown),
    text: t().gathering.message,
    request: { type: "evening_share", evening: shown.evening },
    isWanted: () => followed.value === shown.evening,
  });
}
