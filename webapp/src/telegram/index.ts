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
  userId: initData ? WebApp.initDataUnsafe.user?.id : undefined,
  language: initData ? WebApp.initDataUnsafe.user?.language_code : undefined,
  allowsWriting: Boolean(initData && WebApp.initDataUnsafe.user?.allows_write_to_pm),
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

/** Shows Telegram's back button, which Android's back key presses too. */
export function showBackButton(shown: boolean): void {
  if (!supports("6.1")) return;
  if (shown) WebApp.BackButton.show();
  else WebApp.BackButton.hide();
}

export function onBackButton(callback: () => void): void {
  WebApp.onEvent("backButtonClicked", callback);
}

export type Haptic = "soft" | "light" | "medium" | "heavy" | "success" | "warning" | "error";

export function vibrate(haptic: Haptic): void {
  if (!supports("6.1")) return;
  if (haptic === "success" || haptic === "warning" || haptic === "error")
    WebApp.HapticFeedback.notificationOccurred(haptic);
  else WebApp.HapticFeedback.impactOccurred(haptic);
}

/** The client's colours by Telegram's names. There are none outside Telegram. */
export function themeColours(): Partial<Record<string, string>> {
  return insideTelegram ? { ...WebApp.themeParams } : {};
}

export function onThemeChanged(callback: () => void): void {
  WebApp.onEvent("themeChanged", callback);
}

/** Colours what Telegram draws around the page. */
export function paintSurroundings(colour: `#${string}`): void {
  if (!supports("6.1")) return;
  WebApp.setBackgroundColor(colour);
  WebApp.setHeaderColor(supports("6.9") ? colour : "secondary_bg_color");
  if (supports("7.10")) WebApp.setBottomBarColor(colour);
}

/** Until the returned function is called. */
export function forbidClosingBySwipe(): () => void {
  if (!supports("7.7")) return () => {};
  WebApp.disableVerticalSwipes();
  return () => WebApp.enableVerticalSwipes();
}

/** Telegram asks before it closes the app, until the returned function is called. */
export function confirmClosing(): () => void {
  if (!supports("6.2")) return () => {};
  WebApp.enableClosingConfirmation();
  return () => WebApp.disableClosingConfirmation();
}

let minimised = false;
WebApp.onEvent("activated", () => {
  minimised = false;
});
WebApp.onEvent("deactivated", () => {
  minimised = true;
});

export function isInSight(): boolean {
  return !minimised && !document.hidden;
}

/** Calls back when the app is minimised inside Telegram or hidden with it, and when it is back. */
export function onSightChanged(callback: () => void): void {
  WebApp.onEvent("activated", callback);
  WebApp.onEvent("deactivated", callback);
  document.addEventListener("visibilitychange", callback);
}

interface Bridge {
  postEvent(name: string, callback: false, data: object): void;
  onEvent(
    name: string,
    listener: (name: string, data: { error?: string; status?: string }) => void,
  ): void;
}

// Not WebApp.shareMessage: it refuses every call after one that the client never answered.
const bridge = (window as unknown as { Telegram: { WebView: Bridge } }).Telegram.WebView;

export const canRequestWriteAccess = supports("6.9");

/** Not WebApp.requestWriteAccess, which an unanswered call blocks as it does shareMessage. */
export function requestWriteAccess(): void {
  if (canRequestWriteAccess) bridge.postEvent("web_app_request_write_access", false, {});
}

/** Calls back when the user lets the bot write to them. */
export function onWriteAccess(callback: () => void): void {
  bridge.onEvent("write_access_requested", (_, { status }) => status === "allowed" && callback());
}

export const hasShareDialog = supports("8.0");

export function openShareDialog(prepared: string): void {
  bridge.postEvent("web_app_send_prepared_message", false, { id: prepared });
}

/** Some clients never call back. */
export function onShareDialogClosed(callback: (failed: boolean) => void): void {
  bridge.onEvent("prepared_message_sent", () => callback(false));
  bridge.onEvent("prepared_message_failed", (_, { error }) => callback(error !== "USER_DECLINED"));
}

export function shareInChat(url: string, text: string): void {
  const query = `url=${encodeURIComponent(url)}&text=${encodeURIComponent(text)}`;
  WebApp.openTelegramLink(`https://t.me/share/url?${query}`);
}

/** Telegram's web view saves nothing by itself. An old client hands the file to the browser. */
export function downloadInTelegram(url: string, name: string): void {
  // Not WebApp.downloadFile, which an unanswered call blocks as it does shareMessage.
  if (supports("8.0"))
    bridge.postEvent("web_app_request_file_download", false, { url, file_name: name });
  else WebApp.openLink(url);
}

export function openInBrowser(url: string): void {
  WebApp.openLink(url);
}

export function closeApp(): void {
  WebApp.close();
}
