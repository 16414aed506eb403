import type * as english from "../../en/features/calls";

export const calls: typeof english.calls = {
  kinds: {
    begun: "Zápas sa začal",
    turn: "Si na ťahu",
    challenge: "Výzva na hru",
    rematch: "Odveta?",
    opponent: "Máš súpera",
    search: "Zahráš si?",
    evening: "Tvoj večer",
  },
  soon: "O chvíľu sa začína.",
  tableFor: (players) => `stôl pre ${players}`,
  elsewhere: "pri inom stole",
  rated: "hodnotená hra",
  maybeRated: "môže byť hodnotený",
  open: "Otvoriť",
  accept: "Prijať",
  decline: "Odmietnuť",
  notNow: "Teraz nie",
  tooLate: "Táto ponuka už neplatí.",
};

export const reach: typeof english.reach = {
  guest: "Mimo Telegramu ťa zavoláme, len keď máš Sedmu otvorenú.",
  unreachable: "Bot ti nesmie písať, takže ťa po zatvorení Sedmy súkromne nezavolá.",
  startTheBot: "Pošli mu do četu /start.",
  allow: "Povoliť",
};
