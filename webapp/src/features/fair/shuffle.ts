// The shuffle of docs/fair-deals.md, repeated here so that the server need not be believed.
// The browser's own SHA-256 is missing on a page served over plain HTTP.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

const CARDS = [..."789TUOKA"].flatMap((rank) => [..."hbla"].map((suit) => rank + suit));
const NOT_FOR_THREE = ["8b", "9b"];

export function commitmentTo(seed: string): string {
  return bytesToHex(sha256(utf8ToBytes(seed)));
}

export function fairShuffle(number: number, seed: string, salts: string[]) {
  let bytes: number[] = [];
  let block = 0;
  function drawBelow(bound: number): number {
    for (;;) {
      const byte = bytes.shift();
      if (byte === undefined)
        bytes = [...sha256(utf8ToBytes(`sedma-deal/1:${number}:${seed}:${salts}:${block++}`))];
      else if (byte < 256 - (256 % bound)) return byte % bound;
    }
  }

  const deck = CARDS.filter((card) => salts.length !== 3 || !NOT_FOR_THREE.includes(card));
  for (let place = deck.length - 1; place > 0; place--) {
    const other = drawBelow(place + 1);
    [deck[place], deck[other]] = [deck[other] as string, deck[place] as string];
  }
  return { deck, firstLeader: drawBelow(salts.length) };
}
