import { plural } from "../counts";

export const computer = {
  adjust: "Level and players",
  level: "Level",
  levelOfAdded: "Level of the computers you add",
  levels: { easy: "Easy", normal: "Normal", hard: "Hard" },
  levelHints: {
    easy: "Makes a beginner's mistakes.",
    normal: "Plays like a sound regular.",
    hard: "Remembers every card, and reads your play.",
  },
  players: (count: number) => plural(count, { one: "# player", other: "# players" }),
  play: "Play",
};
