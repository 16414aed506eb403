export const home = {
  tagline: "The seven takes everything",
  playingAs: (name: string) => `Playing as ${name}`,
  playComputer: "Play the computer",
  haveCode: "Have a code from a friend?",
  code: "Table code",
  join: "Join",
  yourTables: "Your tables",
  waiting: "Waiting for players",
  yourTurn: "Your turn",
  playFriends: "Play with friends",
};
