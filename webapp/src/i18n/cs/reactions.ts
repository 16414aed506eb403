import type { reactions as english } from "../en/reactions";

export const reactions: typeof english = {
  title: "Reakce",
  afterDeal: "Ve třech a ve čtyřech lze reagovat až po dohrání hry.",
  names: {
    hello: "Ahoj",
    well_played: "Pěkně zahráno",
    oops: "Jejda",
    wow: "Páni",
    thanks: "Díky",
  },
};
