import { language } from "../i18n";
import { Connection } from "../net/connection";
import { guestSecret } from "../net/guest";
import { launch } from "../telegram";

const url = `${location.protocol === "https:" ? "wss" : "ws"}://${location.host}/ws`;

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
