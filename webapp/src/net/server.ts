import { signal } from "@preact/signals";
import { launch } from "../telegram";
import { onServer } from "./address";
import { Connection } from "./connection";
import { guestSecret } from "./guest";
import type { Credentials } from "./protocol";

const url = onServer("/ws").replace("http", "ws");

/** Refusals that pass by themselves, and how long to wait before asking again. */
export const PASSING_TROUBLE = ["unavailable", "rate_limited"];
export const ASK_AGAIN_MS = 2_000;

export const guest = guestSecret();

// A server with a bot ignores the secret, and one without ignores the launch data.
export const credentials: Credentials = {
  init_data: launch.initData,
  guest,
  salts: true,
  announcements: true,
};

export const connection = new Connection(() => new WebSocket(url), credentials);

/** Empty for a guest. */
export const userName = signal("");

connection.on("welcome", ({ name }) => {
  userName.value = name;
});
