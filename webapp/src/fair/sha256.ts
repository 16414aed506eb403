// SHA-256 (FIPS 180-4). The browser's own is missing on a page served over plain HTTP.

const PRIMES: number[] = [];
for (let number = 2; PRIMES.length < 64; number++) {
  if (PRIMES.every((prime) => number % prime)) PRIMES.push(number);
}
const fraction = (root: number) => ((root % 1) * 2 ** 32) | 0;
const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

const turn = (word: number, by: number) => (word >>> by) | (word << (32 - by));

export function sha256(text: string): Uint8Array {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
  padded.set([...bytes, 0x80]);
  const message = new DataView(padded.buffer);
  message.setUint32(padded.length - 4, bytes.length * 8);

  let state = START;
  for (let block = 0; block < padded.length; block += 64) {
    const words: number[] = [];
    const back = (steps: number) => words[words.length - steps] ?? 0;
    let mixed = state;
    ROUNDS.forEach((constant, round) => {
      const [x, y] = [back(15), back(2)];
      const spread = turn(x, 7) ^ turn(x, 18) ^ (x >>> 3);
      const spreadMore = turn(y, 17) ^ turn(y, 19) ^ (y >>> 10);
      const word =
        round < 16
          ? message.getInt32(block + round * 4)
          : (back(16) + spread + back(7) + spreadMore) | 0;
      words.push(word);
      const [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = mixed;
      const one =
        h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + word;
      const two = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
      mixed = [(one + two) | 0, a, b, c, (d + one) | 0, e, f, g];
    });
    state = state.map((word, index) => (word + (mixed[index] ?? 0)) | 0);
  }
  return Uint8Array.from(state.flatMap((word) => [word >>> 24, word >>> 16, word >>> 8, word]));
}

export function hex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}
