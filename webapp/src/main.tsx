import "./theme.css";
import { render } from "preact";
import { App } from "./App";
import { wakeSound } from "./sound";
import { arrive } from "./state/arrival";
import { followLanguage } from "./state/language";
import { connection } from "./state/server";
import { askForWriteAccessWhenNeeded } from "./state/writeAccess";
import { announceReady, onActivated } from "./telegram";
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
