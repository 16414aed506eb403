// Where a link or an app button leads. The server reads the address, and the browser never opens it.
import type { Launch } from "../protocol.gen";
import { attempt, pickChat, setDraft, showChat } from "../state/panes";
import { personById } from "../state/world";
import { minimiseApp, openApp } from "./apps";

/** A link, a `web_app` button or the menu button. */
export type Target = string | { web_app: { url: string } } | "menu";

export async function follow(person: number, chat: number, target: Target): Promise<void> {
  if (typeof target === "string" && target.startsWith(`${location.origin}/`))
    return openPage(target);
  const answer = await attempt({ type: "launch", person, chat, ...sourceOf(target) });
  if (!answer) return;
  if (answer.type === "launched") return openApp(person, chat, answer);
  if (answer.type === "open_page") return openPage(answer.path);

  const next = answer.type === "open_chat" ? answer.chat : await pickChat(person);
  if (next === null) return;
  minimiseApp(person);
  showChat(person, next);

  const { text } = answer;
  if (!text) return;
  // Someone new to the bot must press Start, which sends their draft.
  if (answer.type === "draft" || !personById(person)?.started) setDraft(person, next, text);
  else await attempt({ type: "say", person, chat: next, text });
}

function openPage(address: string): void {
  open(address, "_blank", "noopener");
}

function sourceOf(target: Target): Pick<Launch, "source" | "url"> {
  if (target === "menu") return { source: "menu" };
  if (typeof target === "string") return { source: "link", url: target };
  return { source: "web_app", url: target.web_app.url };
}
