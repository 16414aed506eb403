import type { refusals as english } from "../en/refusals";

export const refusals: typeof english = {
  no_such_table: "Stůl s tímto kódem neexistuje.",
  table_full: "U tohoto stolu už je plno.",
  table_closed: "Tento stůl je zavřený.",
  not_seated: "U tohoto stolu nesedíš.",
  not_allowed: "To teď nejde.",
  illegal_move: "Tohle teď zahrát nejde.",
  too_many_tables: "Máš moc otevřených stolů. Některý dohraj nebo opusť.",
  rate_limited: "Příliš mnoho pokusů. Chvíli počkej.",
  unavailable: "Server má potíže. Chvíli počkej.",
  not_host: "To může jen hostitel.",
};
