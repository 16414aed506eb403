// Colyseus with its default presence and driver, in memory. Two seats take turns to name a card.
import { Room, Server } from "@colyseus/core";
import { WebSocketTransport } from "@colyseus/ws-transport";

const ENVELOPE = 46; // bytes of a message besides the padding
const padding = "x".repeat(Number(process.env.VIEW_BYTES) - ENVELOPE);

class Toy extends Room {
  maxClients = 2;
  version = 0;
  last = "";

  onCreate() {
    // Views go out as messages, at once. State patches would wait for a 50 ms timer.
    this.patchRate = null;
    this.onMessage("move", (client, { version, move }) => {
      if (version !== this.version || client !== this.clients[version % 2]) return;
      this.version += 1;
      this.last = move;
      this.show();
    });
  }

  onJoin() {
    if (this.clients.length === 2) this.show();
  }

  show() {
    const { version, last } = this;
    this.clients.forEach((client, seat) => {
      client.send("view", { version, legal: version % 2 === seat ? ["7h"] : [], last, padding });
    });
  }
}

const server = new Server({
  transport: new WebSocketTransport(),
  greet: false,
  express: (app) => {
    app.get("/healthz", (_, response) => response.send("ok"));
  },
});
server.define("toy", Toy);
await server.listen(Number(process.env.PORT), "127.0.0.1");
