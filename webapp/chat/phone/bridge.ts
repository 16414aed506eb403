// Telegram's side of the bridge, as its web clients speak it to a Mini App in a frame.
import { request } from "../state/connection";
import { dark } from "../state/theme";
import { personById } from "../state/world";
import { closeApp, type OpenApp } from "./apps";
import { follow } from "./links";

const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#f5f2ea",
    text_color: "#1f1c17",
    hint_color: "#5c564b",
    link_color: "#14633f",
    button_color: "#1c6b4b",
    button_text_color: "#ffffff",
  },
  dark: {
    bg_color: "#1b211e",
    secondary_bg_color: "#111815",
    text_color: "#f2f0ea",
    hint_color: "#b3bab5",
    link_color: "#86d9b1",
    button_color: "#247a56",
    button_text_color: "#ffffff",
  },
};
const NO_INSETS = { top: 0, bottom: 0, left: 0, right: 0 };

const theme = () => THEMES[dark.peek() ? "dark" : "light"];

/** The frame's address. Every value is given, or the SDK would take another frame's from storage. */
export function addressOf({ launched }: OpenApp): string {
  const values = {
    tgWebAppData: launched.init_data,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "web",
    tgWebAppThemeParams: JSON.stringify(theme()),
  };
  const pairs = Object.entries(values).map(([key, value]) => `${key}=${encodeURIComponent(value)}`);
  return `${launched.path}#${pairs.join("&")}`;
}

export function sendTheme(app: OpenApp): void {
  app.send("theme_changed", { theme_params: theme() });
}

export function sendViewport(app: OpenApp): void {
  const { clientWidth: width = 0, clientHeight: height = 0 } = app.frame ?? {};
  // A hidden frame has no size, but a phone in a pocket keeps its own.
  if (!height) return;
  app.send("viewport_changed", { width, height, is_expanded: true, is_state_stable: true });
}

/** Acts on an event from this app's own frame, and on no other. */
export function hear(app: OpenApp, { source, origin, data }: MessageEvent): void {
  if (!source || source !== app.frame?.contentWindow || origin !== location.origin) return;
  const { eventType, eventData } = JSON.parse(data);
  EVENTS.get(eventType)?.(app, eventData);
}

/** Each event has only some of these. */
interface EventData {
  is_visible: boolean;
  color?: string;
  path_full: string;
  url: string;
  file_name: string;
  id: string;
}

type Handler = (app: OpenApp, data: EventData) => void;

// The rest, such as haptics and swipes, mean nothing in a browser.
const HANDLERS: Record<string, Handler> = {
  web_app_request_theme: sendTheme,
  web_app_request_viewport: sendViewport,
  web_app_request_safe_area: (app) => app.send("safe_area_changed", NO_INSETS),
  web_app_request_content_safe_area: (app) => app.send("content_safe_area_changed", NO_INSETS),
  web_app_close: (app) => closeApp(app.person),
  web_app_open_link: (app, { url }) => follow(app.person, app.chat, url),
  web_app_open_tg_link: (app, { path_full }) =>
    follow(app.person, app.chat, `https://t.me${path_full}`),
  web_app_setup_back_button(app, { is_visible }) {
    app.hasBackButton.value = is_visible;
  },
  web_app_set_header_color(app, { color }) {
    app.headerColour.value = color ?? null;
  },
  web_app_request_write_access(app) {
    if (personById(app.person)?.may_write)
      app.send("write_access_requested", { status: "allowed" });
    else app.question.value = { about: "writing" };
  },
  web_app_request_file_download(app, { url, file_name }) {
    if (url.startsWith(`${location.origin}/`))
      app.question.value = { about: "download", url, name: file_name };
    else app.send("file_download_requested", { status: "cancelled" });
  },
  async web_app_send_prepared_message(app, { id: prepared }) {
    const { person } = app;
    const offer = await request({ type: "read_prepared", person, prepared }).catch(() => null);
    if (offer) app.question.value = { about: "sharing", prepared, offer };
    else app.send("prepared_message_failed", { error: "MESSAGE_EXPIRED" });
  },
};
const EVENTS = new Map(Object.entries(HANDLERS));
