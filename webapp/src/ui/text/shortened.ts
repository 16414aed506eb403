const LONGEST_IN_TEXT = 14;

/** A name, and the ending that tells it from its namesakes: " 2", " (2)" or " K.". */
export function parts(name: string): [string, string] {
  const [, word = name, ending = ""] = /^(.+)( \d{1,2}| \(\d+\)| \p{L}\.)$/u.exec(name) ?? [];
  return [word, ending];
}

/** Short enough for a sentence. The ending stays. */
export function shortened(name: string): string {
  const [word, ending] = parts(name);
  const letters = [...word];
  if (letters.length <= LONGEST_IN_TEXT) return name;
  return `${letters.slice(0, LONGEST_IN_TEXT).join("")}…${ending}`;
}
