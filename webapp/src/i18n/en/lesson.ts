export const lesson = {
  title: "Sedma in a minute",
  goal: "You each play a card: that is a trick. Win the tricks with aces and tens, worth 10 points each. Other cards are worth nothing.",
  start: "Start",
  skip: "Skip",
  // What to do, why another move is not it, and what the right one did.
  steps: {
    take: {
      ask: "The computer opened the trick with a king. A card of the same rank takes it: tap your king.",
      retry: "Here no card is higher, not even an ace, and suits don't matter. Play your king.",
      done: "King takes king. The trick is yours.",
    },
    lead: {
      ask: "You won, so you both draw and you lead the next trick. Start cheaply, with your eight.",
      retry: "Keep that one: aces are 10 points, and a seven is special. The eight risks nothing.",
      done: "Now the computer answers.",
    },
    let_go: {
      ask: "Taken by an eight. You led, so you may fight on, but there are no points here. Let it go.",
      retry: "That would take it back, but for no points. Save your seven and tap “Let it go”.",
      done: "Nothing lost. The computer leads.",
    },
    seven: {
      ask: "A ten: 10 points! You have no ten, but a seven takes any card. Play your seven.",
      retry: "That would leave the 10 points to the computer. Only a ten or a seven takes a ten.",
      done: "That is the sedma, the seven. 10 points for you!",
    },
    pair: {
      ask: "Your lead. With two aces you can risk one: the other stays in reserve. Lead an ace.",
      retry:
        "That is safe, but points need some daring. Lead an ace: you have another to back it up.",
      done: "Now the computer answers.",
    },
    turn: {
      ask: "Taken, with 20 points in it! You led, so take it back with your other ace. That is turning the round.",
      retry: "That would give away 20 points. This trick is worth a fight: play your ace.",
      done: "The computer must add a card, and cannot take. 30 points for you!",
    },
    last_trick: {
      ask: "We skip to the end: 40 points each. The last trick is worth 10 extra points. Take it!",
      retry: "Take the nine with your nine.",
      done: "The last trick is yours: 50 to 40!",
    },
  },
  again: "Try again.",
  finished: "You can play Sedma!",
  summary: [
    "The same rank or a seven takes.",
    "Whoever led may turn the round, or let the trick go.",
    "Aces, tens and the last trick are 10 points each.",
    "More points win the deal and a game point. Game points win the match.",
  ],
  play: "Play a real game",
};
