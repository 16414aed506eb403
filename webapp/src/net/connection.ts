import { signal } from "@preact/signals";
import type {
  Answer,
  ClientMessage,
  Credentials,
  Refusal,
  Request,
  ServerMessage,
} from "./protocol";

/** Why the connection will not come back until the user asks. */
export type Stop = "unauthorized" | "expired" | "replaced";

export const SILENCE_MS = 15_000;
export const PATIENCE_MS = 8_000;
export const LONGEST_RETRY_MS = 4_000;
const FIRST_RETRY_MS = 250;
const STOPS_BY_CLOSE_CODE: Record<number, Stop> = { 4401: "unauthorized", 4429: "replaced" };

/** Their answers wait for Telegram. */
const SLOW: readonly Request["type"][] = ["share", "daily_share", "evening_share"];

type Message<Type> = Extract<ServerMessage, { type: Type }>;

/** The socket was down, so the request never left, or it dropped before the answer came. */
const OFFLINE = { type: "error", reason: "offline" } as const;

export type Failure = Refusal | typeof OFFLINE;

export function isFailure(answer: { type: string }): answer is Failure {
  return answer.type === "error";
}

/** A signed-in socket that notices when it has died and opens itself again. */
export class Connection {
  readonly online = signal(false);
  readonly stop = signal<Stop | null>(null);

  private socket: WebSocket | null = null;
  private failures = 0;
  private unanswered = false;
  private lastId = 0;
  private readonly pending = new Map<unknown, (answer: ServerMessage | Failure) => void>();
  // One timer serves in turn as the wait for an answer, for the next ping and for a retry.
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners: ((message: ServerMessage) => void)[] = [];
  private readonly resyncs: (() => void)[] = [];

  constructor(
    private readonly dial: () => WebSocket,
    private readonly credentials: Credentials,
  ) {}

  /** Hears every message of a type, asked for or not. Only its asker hears a request's refusal. */
  on<Type extends ServerMessage["type"]>(type: Type, hear: (message: Message<Type>) => void): void {
    this.listeners.push((message) => {
      if (message.type === type) hear(message as Message<Type>);
    });
  }

  /** Calls back whenever messages may have been missed: after each sign-in and each wake. */
  onResync(resync: () => void): void {
    this.resyncs.push(resync);
  }

  /**
   * Gives the request's own answer or its failure, and never rejects. Nothing is kept for a later
   * socket: it would be stale by then.
   */
  request<Asked extends Request>(request: Asked): Promise<Answer<Asked> | Failure> {
    if (!this.online.value) return Promise.resolve(OFFLINE);
    const id = ++this.lastId;
    this.write({ ...request, id });
    // A socket that gives no prompt answer is dead.
    if (!SLOW.includes(request.type) && !this.unanswered) {
      this.unanswered = true;
      this.after(PATIENCE_MS, () => this.retry());
    }
    return new Promise((resolve) => {
      this.pending.set(id, (answer) => resolve(answer as Answer<Asked> | Failure));
    });
  }

  open(): void {
    this.hangUp();
    this.stop.value = null;
    const socket = this.dial();
    socket.onopen = () => this.write({ type: "hello", protocol: 1, ...this.credentials });
    socket.onmessage = ({ data }) => this.receive(JSON.parse(data));
    socket.onclose = ({ code }) => {
      const stop = STOPS_BY_CLOSE_CODE[code];
      if (stop) this.giveUp(stop);
      else this.retry();
    };
    this.socket = socket;
    this.after(PATIENCE_MS, () => this.retry());
  }

  /** The app or the network is back: skip the wait, or check that the socket still works. */
  wake(): void {
    if (this.stop.value) return;
    if (this.online.value) {
      this.request({ type: "ping" });
      this.resync();
    } else if (!this.socket) {
      this.open();
    }
  }

  private receive(message: ServerMessage): void {
    if (message.type === "error") {
      if (message.reason === "unauthorized") {
        this.giveUp(message.expired ? "expired" : "unauthorized");
      } else if (message.reason === "too_many_sockets") {
        this.giveUp("replaced");
      } else if (!this.online.value) {
        this.retry();
      }
      if (!this.socket) return;
    }
    this.unanswered = false;
    this.after(SILENCE_MS, () => this.request({ type: "ping" }));
    if (message.type === "welcome") {
      this.failures = 0;
      this.online.value = true;
    }
    this.pending.get(message.id)?.(message);
    if (this.pending.delete(message.id) && message.type === "error") return;
    for (const listener of this.listeners) listener(message);
    if (message.type === "welcome") this.resync();
  }

  private resync(): void {
    for (const resync of this.resyncs) resync();
  }

  private retry(): void {
    this.hangUp();
    const wait = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, LONGEST_RETRY_MS);
    // Spread out, so that a restarted server does not get everyone at once.
    this.after(wait * (0.5 + Math.random() / 2), () => this.open());
  }

  private giveUp(stop: Stop): void {
    this.hangUp();
    this.stop.value = stop;
  }

  private hangUp(): void {
    clearTimeout(this.timer);
    this.online.value = false;
    for (const settle of this.pending.values()) settle(OFFLINE);
    this.pending.clear();
    if (!this.socket) return;
    // A dead socket may take minutes to report its close, so it is not heard again.
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = null;
  }

  private write(message: ClientMessage): void {
    this.socket?.send(JSON.stringify(message));
  }

  private after(delay: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(action, delay);
  }
}
