import assert from "node:assert/strict";
import { afterEach, beforeEach, mock, test } from "node:test";
import { Connection, LONGEST_RETRY_MS, PATIENCE_MS, SILENCE_MS } from "../src/net/connection";

class Socket {
  sent: string[] = [];
  lastId = 0;
  closed = false;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onclose?: (event: { code: number }) => void;

  send(frame: string) {
    const { type, id } = JSON.parse(frame);
    this.sent.push(type);
    this.lastId = id;
  }
  close() {
    this.closed = true;
  }
  say(message: object) {
    this.onmessage?.({ data: JSON.stringify(message) });
  }
  welcome() {
    this.onopen?.();
    this.say({ type: "welcome" });
  }
}

let sockets: Socket[];
let socket: Socket;
let connection: Connection;

beforeEach(() => {
  mock.timers.enable({ apis: ["setTimeout"] });
  mock.method(Math, "random", () => 1);
  sockets = [];
  const dial = () => {
    socket = new Socket();
    sockets.push(socket);
    return socket as unknown as WebSocket;
  };
  connection = new Connection(dial, { init_data: "" });
  connection.onResync(() => connection.request({ type: "list" }));
  connection.open();
});

afterEach(() => mock.reset());

const OFFLINE = { type: "error", reason: "offline" };

test("each request gets its own answer or refusal, in any order", async () => {
  socket.welcome();
  const overheard: object[] = [];
  connection.on("error", (error) => overheard.push(error));
  const profile = connection.request({ type: "profile" });
  const answer = { type: "profile", id: socket.lastId };
  const daily = connection.request({ type: "daily" });
  const refusal = { type: "error", reason: "rate_limited", id: socket.lastId };
  const lost = { type: "error", reason: "no_such_table", table: "K7M2QX9P" };
  for (const message of [lost, { type: "profile" }, refusal, answer]) socket.say(message);
  assert.deepEqual([await profile, await daily, overheard], [answer, refusal, [lost]]);
});

test("a request fails when the socket is down or drops, and is not sent again", async () => {
  assert.deepEqual(await connection.request({ type: "forget" }), OFFLINE);
  socket.welcome();
  const pending = connection.request({ type: "profile" });
  socket.onclose?.({ code: 1006 });
  assert.deepEqual(await pending, OFFLINE);
  connection.wake();
  socket.welcome();
  assert.deepEqual(
    sockets.map(({ sent }) => sent),
    [
      ["hello", "list", "profile"],
      ["hello", "list"],
    ],
  );
});

test("retries slow down to a limit, and a sign-in resets them", () => {
  const expectRetryAfter = (wait: number) => {
    const failed = socket;
    failed.onclose?.({ code: 1006 });
    mock.timers.tick(wait - 1);
    assert.equal(socket, failed);
    mock.timers.tick(1);
    assert.notEqual(socket, failed);
  };
  [250, 500, 1000, 2000, LONGEST_RETRY_MS, LONGEST_RETRY_MS].forEach(expectRetryAfter);
  socket.welcome();
  assert.deepEqual(socket.sent, ["hello", "list"]);
  expectRetryAfter(250);
});

test("a quiet socket is pinged, and given up only if it does not answer", () => {
  socket.welcome();
  socket.say({ type: "tables" });
  mock.timers.tick(SILENCE_MS);
  socket.say({ type: "pong" });
  mock.timers.tick(SILENCE_MS);
  assert.deepEqual(socket.sent, ["hello", "list", "ping", "ping"]);
  assert.equal(connection.online.value, true);
  mock.timers.tick(PATIENCE_MS);
  assert.equal(socket.closed, true);
  assert.equal(connection.online.value, false);
});

test("more requests do not put off noticing that the first went unanswered", () => {
  socket.welcome();
  mock.timers.tick(PATIENCE_MS - 1);
  connection.wake();
  mock.timers.tick(1);
  assert.equal(socket.closed, true);
});

test("waking skips the wait for a retry, and resyncs a socket that is up", () => {
  socket.onclose?.({ code: 1006 });
  connection.wake();
  assert.equal(sockets.length, 2);
  socket.welcome();
  connection.wake();
  assert.deepEqual(socket.sent, ["hello", "list", "ping", "list"]);
});

test("a sign-in that meets passing trouble is tried again", () => {
  socket.say({ type: "error", reason: "unavailable" });
  mock.timers.tick(LONGEST_RETRY_MS);
  assert.equal(sockets.length, 2);
});

for (const [stop, refusal] of Object.entries({
  unauthorized: { reason: "unauthorized" },
  expired: { reason: "unauthorized", expired: true },
  replaced: { reason: "too_many_sockets" },
})) {
  test(`a socket that is ${stop} stays closed`, () => {
    socket.say({ type: "error", ...refusal });
    connection.wake();
    mock.timers.runAll();
    assert.equal(connection.stop.value, stop);
    assert.equal(sockets.length, 1);
  });
}
