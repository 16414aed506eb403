import { followReplayLink } from "../coach/replay/state";
import { followDailyLink } from "../daily/state";
import { followEveningLink } from "../evening/state";

/** Opens the screen that a start parameter names. False for any other, such as a table's code. */
export function followScreenLink(parameter: string): boolean {
  return followReplayLink(parameter) || followDailyLink(parameter) || followEveningLink(parameter);
}
