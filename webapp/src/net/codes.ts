// Table codes and links, as people type and paste them.

/** The server's alphabet has no 0, O, 1, I or L. */
const CODE = /^[2-9A-HJKMNP-Z]{8}$/i;
// A link that was shared from the app has ours inside it, percent-encoded.
const LINK = /(?:[?&]|%3F|%26)(?:amp;)?(?:startapp|start|table)(?:=|%3D)([\w-]+)/i;
const EVENING = /\bevening\p{Pd}(\w{4} \w{4}\b|[\w-]{0,32})/iu;

/** Without the invisible characters and the odd forms of letters that copying brings along. */
function plain(text: string): string {
  return text.normalize("NFKC").replace(/\p{Cf}/gu, "");
}

/** The start parameter of the first link of ours in a text. */
export function readLink(text: string): string | null {
  return LINK.exec(plain(text))?.[1] ?? null;
}

/** A table's code, whether it stands alone, in a link, or in a whole invitation. */
export function readCode(text: string): string | null {
  const words: string[] = plain(readLink(text) ?? text).match(/[\p{L}\p{N}]+/gu) ?? [];
  const whole = words.join("");
  if (CODE.test(whole)) return whole.toUpperCase();

  const candidates = words
    .map((word, place) => (word.length === 4 ? word + (words[place + 1] ?? "") : word))
    .filter((word) => CODE.test(word));
  // Ordinary words fit the alphabet too, so in a sentence a code needs capitals or a digit.
  const likeness = (word: string) => (/[a-z]/.test(word) ? 0 : 2) + (/\d/.test(word) ? 1 : 0);
  const [best] = candidates.filter(likeness).sort((a, b) => likeness(b) - likeness(a));
  return best?.toUpperCase() ?? null;
}

/** The code after `evening-`, alone, in a link or in an invitation. A damaged one stays as it is. */
export function readEveningCode(text: string): string | null {
  const code = EVENING.exec(readLink(text) ?? plain(text))?.[1];
  return code === undefined ? null : (readCode(code) ?? code);
}

/** In two halves, to be read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
