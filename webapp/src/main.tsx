import "./theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { chooseLanguage, language } from "./i18n";
import { arrive } from "./state/arrival";
import { connection } from "./state/server";
import { askForWriteAccessWhenNeeded } from "./state/writeAccess";
import { announceReady, launch, onActivated } from "./telegram";

language.value = chooseLanguage(launch.language ? [launch.language] : navigator.languages);
effect(() => {
  document.documentElement.lang = language.value;
});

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

render(<App />, document.body);
announceReady();
