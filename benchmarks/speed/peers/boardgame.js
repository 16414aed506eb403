// boardgame.io with its default store, in memory. Two seats take turns to name a card.
import { Server } from "boardgame.io/dist/cjs/server.js";

const ENVELOPE = 690; // bytes of a message besides the padding
const padding = "x".repeat(Number(process.env.VIEW_BYTES) - ENVELOPE);

const toy = {
  name: "toy",
  setup: () => ({ last: "" }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    play: ({ G }, card) => {
      G.last = card;
    },
  },
  playerView: ({ G }) => ({ last: G.last, padding }),
  disableUndo: true,
};

const server = Server({ games: [toy], origins: [false] });
server.router.get("/healthz", (context) => {
  context.body = "ok";
});
// The port goes to Node's listen() as it is, which is the only way to name a host.
await server.run({ port: { host: "127.0.0.1", port: Number(process.env.PORT) } });
