import { signal } from "@preact/signals";
import { t } from "../i18n";
import type { Answers, ClientMessage, Reason, ServerMessage } from "../protocol.gen";
import { world } from "./world";

const RETRY_MS = 1000;

/** A request that was refused or lost. Its message is for the visitor, in the page's language. */
export class Refused extends Error {
  constructor(readonly reason: Reason | "offline") {
    super(t().refusals[reason]);
  }
}

export const online = signal(false);

const waiting = new Map<unknown, (answer: ServerMessage | null) => void>();
let socket: WebSocket;
let lastId = 0;

export function connect(): void {
  socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/chat/ws`);
  socket.onmessage = ({ data }) => {
    const message: ServerMessage = JSON.parse(data);
    if (message.type === "state") {
      world.value = message;
      online.value = true;
    }
    waiting.get(message.id)?.(message);
    waiting.delete(message.id);
  };
  socket.onclose = () => {
    online.value = false;
    for (const settle of waiting.values()) settle(null);
    waiting.clear();
    setTimeout(connect, RETRY_MS);
  };
}

export async function request<Request extends ClientMessage>(
  message: Request,
): Promise<Answers[Request["type"]]> {
  if (!online.value) throw new Refused("offline");
  const id = ++lastId;
  socket.send(JSON.stringify({ ...message, id }));
  const answer = await new Promise<ServerMessage | null>((resolve) => waiting.set(id, resolve));
  if (!answer) throw new Refused("offline");
  if (answer.type === "error") throw new Refused(answer.reason);
  return answer as Answers[Request["type"]];
}
