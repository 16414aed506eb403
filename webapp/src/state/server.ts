import { language } from "../i18n";
import { Connection } from "../net/connection";
import { guestSecret } from "../net/guest";
import { launch } from "../telegram";

const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`;

/** Refusals that pass by themselves, and how long to wait before asking again. */
export const PASSING_TROUBLE = ["unavailable", "rate_limited"];
export const ASK_AGAIN_MS = 2_000;

export const guest = guestSecret();

export const connection = new Connection(
  () => new WebSocket(url),
  // A server with a bot ignores the secret, and one without ignores the launch data.
  {
    init_data: launch.initData,
    guest,
    salts: true,
    get language() {
      return language.peek();
    },
  },
);
