import "./theme.css";
import { render } from "preact";
import { askForWriteAccessWhenNeeded } from "../features/friends/writeAccess";
import { followLanguage } from "../features/settings/language";
import { connection } from "../net/server";
import { announceReady, onActivated } from "../telegram";
import { wakeSound } from "../ui/device/sound";
import { App } from "./App";
import { arrive } from "./arrival";
import { followTheme } from "./theme";

followLanguage();
followTheme();

arrive();
askForWriteAccessWhenNeeded();
connection.open();

// Phones drop sockets in the background without a word.
const wake = () => connection.wake();
onActivated(wake);
addEventListener("online", wake);
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) wake();
});
// A new launch in the same web view changes only the hash, and may be another account's.
addEventListener("hashchange", () => location.reload());

for (const gesture of ["click", "keyup", "touchend"]) addEventListener(gesture, wakeSound);

render(<App />, document.body);
announceReady();
