export const people = {
  title: "People",
  report: "Report a name",
  unnamed: "Guest",
  challenge: "Challenge",
  oneToOne: "Challenge to a match for two",
  challengeOf: (name: string) => `Challenge ${name}`,
  refusals: {
    not_allowed: "You have blocked this player. Unblock them under People first.",
    rate_limited: "You have sent many challenges. Try again in 10 minutes.",
  },
};
