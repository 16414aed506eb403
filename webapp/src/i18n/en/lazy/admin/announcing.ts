export const adminBanner = {
  title: "Banner",
  hint: "A message for all players, as before maintenance",
  text: "New text",
  anyLanguage: "One language is enough. Players whose language is empty see another.",
  useMaintenance: "Fill in: maintenance",
  howLong: "Show it for",
  spans: { quarter: "15 min", hour: "1 h", day: "1 day", week: "7 days" },
  post: "Show to all players",
  replace: "Replace the banner",
  until: (time: string) => `Shown until ${time}`,
  takeDown: "Take it down",
};
