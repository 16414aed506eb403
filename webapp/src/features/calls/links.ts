import { followReplayLink } from "../coach/replay/state";
import { followDailyLink } from "../daily/state";
import { followEveningLink } from "../evening/state";
import { followGroupLink } from "../group/state";

/** Opens the screen that a start parameter names. False for any other, such as a table's code. */
export function followScreenLink(parameter: string): boolean {
  return [followReplayLink, followDailyLink, followEveningLink, followGroupLink].some((follow) =>
    follow(parameter),
  );
}
