// What may leave the phone of an error. A message can quote anything that the app was working on,
// such as a name, a card or the launch data, so only the browsers' own words are kept.

const WORDS = new Set(
  `a aborted access allowed an argument array assign be been before call cannot constant constructor
  cyclic defined denied destructure evaluating exceeded execute expected expression failed fetch find
  function has identifier initialization input insecure invalid is iterable json length load maximum
  module much network no node not null number object of on operation properties property quota range
  read reading recursion regular request script set setting size stack state string supported the
  time to token too undefined unexpected valid value variable was`.split(/\s+/),
);
const MESSAGE_LENGTH = 200;
const PLACES = 8;
// The file alone: the page's own address holds the launch data.
const PLACE = /\/assets\/([A-Za-z]{1,24}-[A-Z0-9]{8}\.js:\d{1,7}:\d{1,7})/;

export interface Description {
  kind: string;
  message: string;
  places: string[];
}

/** `raisedAt` is the address, line and column that the browser gave beside it, if any. */
export function describe(thrown: unknown, raisedAt = ""): Description {
  if (!(thrown instanceof Error)) return { kind: "", message: "", places: placesIn(raisedAt) };
  const places = placesIn(String(thrown.stack));
  return {
    kind: /^[A-Za-z]{0,35}Error$/.test(thrown.name) ? thrown.name : "Error",
    message: knownWords(String(thrown.message)),
    places: places.length ? places : placesIn(raisedAt),
  };
}

function knownWords(message: string): string {
  return message
    .slice(0, 10 * MESSAGE_LENGTH)
    .split(/\s+/)
    .map((piece) => piece.replace(/^\(|[:,.]$/g, ""))
    .map((word) => (/^[a-z]*$/i.test(word) && WORDS.has(word.toLowerCase()) ? word : word && "…"))
    .join(" ")
    .replace(/…( +…)+/g, "…")
    .trim()
    .slice(0, MESSAGE_LENGTH);
}

function placesIn(stack: string): string[] {
  return stack
    .split("\n")
    .flatMap((line) => PLACE.exec(line)?.[1] ?? [])
    .slice(0, PLACES);
}
