// The only user of the Telegram SDK. Outside Telegram, and on old clients, calls do nothing.
import sdk from "@twa-dev/sdk";

// The package is CommonJS, so a module's default import is its whole `exports`.
const WebApp = (sdk as unknown as { default: typeof sdk }).default;

// Not WebApp.initData: the SDK fills that from browser storage, which may be another account's.
const hash = new URLSearchParams(location.hash.slice(1));
const initData = hash.get("tgWebAppData") ?? "";

export const insideTelegram = hash.has("tgWebAppVersion");

/** What Telegram said at launch. Only the server can tell whether it is genuine. */
export const launch = {
  initData,
  language: initData ? WebApp.initDataUnsafe.user?.language_code : undefined,
  startParam:
    new URLSearchParams(initData).get("start_param") ??
    new URLSearchParams(location.search).get("tgWebAppStartParam"),
};

const supports = (version: string) => insideTelegram && WebApp.isVersionAtLeast(version);

export function announceReady(): void {
  if (!insideTelegram) return;
  WebApp.ready();
  WebApp.expand();
}

/** Shows Telegram's back button until the returned function is called. */
export function offerBack(goBack: () => void): () => void {
  if (!supports("6.1")) return () => {};
  WebApp.BackButton.onClick(goBack);
  WebApp.BackButton.show();
  return () => {
    WebApp.BackButton.offClick(goBack);
    WebApp.BackButton.hide();
  };
}

export function allowClosingBySwipe(allowed: boolean): void {
  if (!supports("7.7")) return;
  if (allowed) WebApp.enableVerticalSwipes();
  else WebApp.disableVerticalSwipes();
}

/** Calls back when the app returns from being minimised inside Telegram. */
export function onActivated(callback: () => void): void {
  WebApp.onEvent("activated", callback);
}

export function shareInChat(url: string, text: string): void {
  const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  WebApp.openTelegramLink(`https://t.me/share/url?${query}`);
}

export function closeApp(): void {
  WebApp.close();
}
