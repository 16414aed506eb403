import type { refusals as english } from "../en/refusals";

export const refusals: typeof english = {
  no_such_table: "Stôl s týmto kódom neexistuje.",
  table_full: "Pri tomto stole je už plno.",
  table_closed: "Tento stôl je zatvorený.",
  not_seated: "Pri tomto stole nesedíš.",
  not_allowed: "To sa teraz nedá.",
  illegal_move: "Toto sa teraz zahrať nedá.",
  too_many_tables: "Máš priveľa otvorených stolov. Niektorý dohraj alebo opusti.",
  rate_limited: "Priveľa pokusov. Chvíľu počkaj.",
  unavailable: "Server má problémy. Chvíľu počkaj.",
  not_host: "To môže len hostiteľ.",
};
