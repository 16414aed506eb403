import { t } from "../i18n";
import { alerts, pickers, put, toasts } from "../state/panes";
import { bot } from "../state/world";
import { ChatAvatar } from "../ui/Avatar";
import { Dialog } from "../ui/Dialog";

/** What lies over a person's pane for a moment: a toast, the bot's alert, or the choice of a chat. */
export function Notices({ person }: { person: number }) {
  const [toast, alert, picker] = [
    toasts.value[person],
    alerts.value[person],
    pickers.value[person],
  ];
  const dismiss = () => put(alerts, person);
  return (
    <>
      <div class="toasts" role="status">
        {toast && <p class="toast">{toast.text}</p>}
      </div>
      {alert && (
        <Dialog title={bot.value.name} onClose={dismiss}>
          <p role="alert">{alert}</p>
          <button type="button" class="button primary" onClick={dismiss}>
            {t().ok}
          </button>
        </Dialog>
      )}
      {picker && (
        <Dialog title={t().chat.pick} onClose={() => picker.pick(null)}>
          {picker.chats.map((chat) => (
            <button
              key={chat.id}
              type="button"
              class="button chat-choice"
              onClick={() => picker.pick(chat.id)}
            >
              <ChatAvatar chat={chat} />
              {chat.title}
            </button>
          ))}
          <button type="button" class="button" onClick={() => picker.pick(null)}>
            {t().cancel}
          </button>
        </Dialog>
      )}
    </>
  );
}
