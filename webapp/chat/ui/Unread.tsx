import "./ui.css";
import { t } from "../i18n";
import type { Chat } from "../protocol.gen";
import { mentions, unreadIn } from "../state/unread";

export function Unread({ person, chats }: { person: number; chats: Chat[] }) {
  const unread = chats.flatMap((chat) =>
    unreadIn(person, chat).map((message) => mentions(person, chat, message)),
  );
  if (!unread.length) return null;
  const mentioned = unread.includes(true);
  const label = t().unread(unread.length) + (mentioned ? `, ${t().mentioned}` : "");
  return (
    <span class="badges" role="img" aria-label={label}>
      {mentioned && <span class="badge mention">@</span>}
      <span class="badge">{unread.length}</span>
    </span>
  );
}
