export const people = {
  title: "People",
  unnamed: "Guest",
  challenge: "Challenge",
  oneToOne: "Challenge to a match for two",
  challengeOf: (name: string) => `Challenge ${name}`,
};
