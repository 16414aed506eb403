export const people = {
  title: "People",
  challenge: "Challenge",
  challengeOf: (name: string) => `Challenge ${name}`,
};
