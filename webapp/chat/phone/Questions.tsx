// What the messenger asks a person before it does what their app wants.
import type { ComponentChildren } from "preact";
import { t } from "../i18n";
import { Text } from "../messages/Text";
import { attempt, toast } from "../state/panes";
import { chatsOf } from "../state/world";
import { ChatAvatar } from "../ui/Avatar";
import { Dialog } from "../ui/Dialog";
import type { Download, OpenApp, Sharing } from "./apps";
import { texts } from "./texts";

export function Questions({ app }: { app: OpenApp }) {
  const question = app.question.value;
  if (!question) return null;
  if (question.about === "writing") return <WriteAccess app={app} />;
  if (question.about === "download") return <FileDownload app={app} {...question} />;
  return <ShareDialog app={app} {...question} />;
}

function WriteAccess({ app }: { app: OpenApp }) {
  const { title, question, yes } = texts().writing;
  const answer = (status: string) => app.answer("write_access_requested", { status });
  const allow = async () => {
    const done = await attempt({ type: "allow_writing", person: app.person });
    answer(done ? "allowed" : "cancelled");
  };
  return (
    <Ask title={title} onCancel={() => answer("cancelled")}>
      <p>{question}</p>
      <button class="button primary" type="button" onClick={allow}>
        {yes}
      </button>
    </Ask>
  );
}

function FileDownload({ app, url, name }: { app: OpenApp } & Download) {
  const { title, yes } = texts().download;
  const answer = (status: string) => () => app.answer("file_download_requested", { status });
  return (
    <Ask title={title} onCancel={answer("cancelled")}>
      <p>{name}</p>
      <a class="button primary" href={url} download={name} onClick={answer("downloading")}>
        {yes}
      </a>
    </Ask>
  );
}

function ShareDialog({ app, prepared, offer: { result, chats } }: { app: OpenApp } & Sharing) {
  const { person } = app;
  const fail = (error: string) => app.answer("prepared_message_failed", { error });
  const send = async (chat: number) => {
    app.question.value = null; // Before the answer, so that a double tap sends once.
    const done = await attempt({ type: "share", person, chat, prepared });
    if (!done) return fail("MESSAGE_SEND_FAILED");
    app.answer("prepared_message_sent");
    toast(person, texts().sharing.sent);
  };
  return (
    <Ask title={texts().sharing.title} onCancel={() => fail("USER_DECLINED")}>
      <div class="share-preview">
        <Text spans={result.spans} />
        {result.buttons.flat().map(({ text }) => (
          <span key={text} class="share-preview-button">
            {text}
          </span>
        ))}
      </div>
      {chatsOf(person)
        .filter(({ id }) => chats.includes(id))
        .map((chat) => (
          <button key={chat.id} class="button" type="button" onClick={() => send(chat.id)}>
            <ChatAvatar chat={chat} />
            {chat.title}
          </button>
        ))}
    </Ask>
  );
}

interface AskProps {
  title: string;
  onCancel: () => void;
  children: ComponentChildren;
}

function Ask({ title, onCancel, children }: AskProps) {
  return (
    <Dialog title={title} onClose={onCancel}>
      {children}
      <button class="button" type="button" onClick={onCancel}>
        {t().cancel}
      </button>
    </Dialog>
  );
}
