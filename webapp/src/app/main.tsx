import "./theme.css";
import { render } from "preact";
import { reportLooking } from "../features/calls/state";
import { followLanguage } from "../features/settings/language";
import { askForWriteAccessWhenNeeded } from "../features/settings/reach";
import { connection } from "../net/server";
import { announceReady, isInSight, onSightChanged } from "../telegram";
import { wakeSound } from "../ui/device/sound";
import { App } from "./App";
import { arrive } from "./arrival";
import { followTheme } from "./theme";

followLanguage();
followTheme();

reportLooking();
arrive();
askForWriteAccessWhenNeeded();
connection.open();

// Phones drop sockets in the background without a word.
const wake = () => connection.wake();
onSightChanged(() => isInSight() && wake());
addEventListener("online", wake);
// A new launch in the same web view changes only the hash, and may be another account's.
addEventListener("hashchange", () => location.reload());

for (const gesture of ["click", "keyup", "touchend"]) addEventListener(gesture, wakeSound);

render(<App />, document.body);
announceReady();
