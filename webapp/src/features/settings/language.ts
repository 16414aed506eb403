import { effect } from "@preact/signals";
import { chooseLanguage, type Language, language } from "../../i18n";
import { connection, credentials } from "../../net/server";
import { launch } from "../../telegram";
import { preference } from "../../ui/device/preferences";

const chosen = preference<string>("language", "");

/** The user's own choice comes first, then Telegram's language, or else the browser's. */
export function followLanguage(): void {
  const offered = launch.language ? [launch.language] : navigator.languages;
  effect(() => {
    const spoken = chooseLanguage([chosen.value, ...offered]);
    document.documentElement.lang = credentials.language = language.value = spoken;
  });
}

export function speak(wanted: Language): void {
  chosen.value = wanted;
  // Only `hello` tells the bot which language to write in.
  if (!connection.stop.value) connection.open();
}
