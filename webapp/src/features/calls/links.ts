import { followAdminLink } from "../admin/state";
import { followReplayLink } from "../coach/replay/state";
import { followDailyLink } from "../daily/state";
import { followEveningLink } from "../evening/state";
import { followGroupLink } from "../group/state";
import { followPrivacyLink } from "../profile/privacy/listing";

const WAYS = [
  followReplayLink,
  followDailyLink,
  followEveningLink,
  followGroupLink,
  followPrivacyLink,
  followAdminLink,
];

/** Opens the screen that a start parameter names. False for any other, such as a table's code. */
export function followScreenLink(parameter: string): boolean {
  return WAYS.some((follow) => follow(parameter));
}
