// Reports the page's uncaught errors. It is a script of its own that runs first and shares nothing
// with the app, so it works when the app cannot be loaded, parsed or started.
import { type Description, describe } from "./report";

// For the life of the page, and each error once.
const REPORTS = 5;

const sent = new Set<string>();

function send(description: Description): void {
  const app = document.querySelector('script[src*="/app-"]')?.getAttribute("src") ?? "";
  const launch = new URLSearchParams(location.hash.slice(1));
  const body = JSON.stringify({
    ...description,
    release: /app-\w+(?=\.js$)/.exec(app)?.[0],
    platform: (launch.get("tgWebAppPlatform") ?? "").slice(0, 32),
  });
  if (sent.has(body) || sent.size >= REPORTS) return;
  sent.add(body);
  const headers = { "Content-Type": "application/json" };
  const post = () =>
    fetch("./errors", { method: "POST", headers, body, credentials: "omit", keepalive: true });
  // An error often comes when the network has gone, so it gets one more try.
  post().catch(() => addEventListener("online", () => post().catch(() => {}), { once: true }));
}

addEventListener(
  "error",
  (event) => {
    if (event.target instanceof HTMLScriptElement)
      send({ kind: "LoadError", message: "A script failed to load", places: [] });
    // With no error, it is another site's script or a mere warning, as of a ResizeObserver.
    else if (event.error != null)
      send(describe(event.error, `${event.filename}:${event.lineno}:${event.colno}`));
  },
  true, // A failure to load does not bubble.
);
addEventListener("unhandledrejection", ({ reason }) => send(describe(reason)));
