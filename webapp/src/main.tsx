import "./theme.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { App } from "./App";
import { chooseLanguage, language } from "./i18n";
import { launchTable } from "./state/address";
import { connection } from "./state/server";
import { joinTable } from "./state/table";
import { announceReady, launch, onActivated } from "./telegram";

language.value = chooseLanguage(launch.language ? [launch.language] : navigator.languages);
effect(() => {
  document.documentElement.lang = language.value;
});

const code = launchTable();
if (code) joinTable(code);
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
