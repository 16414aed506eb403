import type * as english from "../../en/features/calls";

export const calls: typeof english.calls = {
  kinds: {
    begun: "Zápas začal",
    turn: "Jsi na tahu",
    challenge: "Výzva ke hře",
    rematch: "Odveta?",
    opponent: "Máš soupeře",
    search: "Zahraješ si?",
    evening: "Tvůj večer",
  },
  soon: "Za chvíli začíná.",
  tableFor: (players) => `stůl pro ${players}`,
  elsewhere: "u jiného stolu",
  rated: "hodnocená hra",
  maybeRated: "může být hodnocený",
  open: "Otevřít",
  accept: "Přijmout",
  decline: "Odmítnout",
  notNow: "Teď ne",
  tooLate: "Tahle nabídka už neplatí.",
};

export const reach: typeof english.reach = {
  guest: "Mimo Telegram tě zavoláme, jen když máš Sedmu otevřenou.",
  unreachable: "Bot ti nesmí psát, takže tě po zavření Sedmy soukromě nezavolá.",
  startTheBot: "Pošli mu do chatu /start.",
  allow: "Povolit",
};
