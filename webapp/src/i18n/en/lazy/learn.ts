import { points } from "../counts";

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

export const rules = {
  title: "How to play",
  tryLesson: "Try it in a minute",
  you: "You",
  opponent: "Opponent",
  partner: "Partner",
  led: "led",
  takes: "takes",
  winner: (who: string, worth: number) => `Winner: ${who.toLowerCase()}, ${points(worth)}.`,
  burner: (who: string) => `Winner: ${who.toLowerCase()}, 1 game point.`,
  // Each is a heading, then its paragraphs.
  sections: {
    cards: [
      "The cards",
      "Win tricks with aces and tens in them. There are 32 cards, eight ranks in four suits. No rank is higher than another, and suits don't matter.",
      "You hold four cards, and draw back up to four after each trick while the pile (the talon) lasts.",
    ],
    taking: [
      "Taking a trick",
      "One player leads a card, and the others each add any card, clockwise. A card of the led rank takes, and so does any seven. Whoever took last holds the trick, and its winner leads the next.",
    ],
    turning: [
      "Turning the round",
      "If someone else holds the trick after a round, the leader chooses: let it go, or take again. That turns the round, and everyone adds another card, for up to four rounds.",
    ],
    scoring: [
      "Points and game points",
      "Each ace, each ten and the last trick is worth 10 points, 90 in all.",
      "The side with more points scores 1 game point, 2 for all 90 points, or 3 for every trick. The winners lead the next deal. Once someone reaches the agreed game points, or after the agreed number of deals, the highest score wins the match.",
    ],
    pairs: [
      "Two or four players",
      "Two play against each other. Four play in pairs: partners sit opposite, add up their points and may not advise each other.",
    ],
    three: [
      "Three players",
      "The eight and nine of bells are left out. Whoever is dealt or draws the red king plays alone against the other two, who learn it only when the king is played. It takes like a seven, but when led it is a plain king.",
    ],
    burning: [
      "Burning",
      "With four of a kind in hand on your turn, you may burn them: the deal ends and you score 4 game points.",
      "When four of a kind fall in a row in one trick, the deal ends and the fourth scores 1 game point. A seven is only a seven here. Points in a burnt deal count for nothing. With four players the pair scores, with three the burner alone.",
    ],
    house: [
      "House rules",
      "The host sets the game points to win, and may change two rules. Burning can be off, or four in a row can be a bonus point, with play going on. And turning the round can win the trick at once.",
    ],
  },
  pictured: {
    highest: "An ace does not take an eight.",
    sameRank: "A king takes a king.",
    seven: "A seven takes anything.",
    turned: "You turn the round with a seven, and the answer does not take.",
    pairs: "Your partner took last, so you let it go.",
    redKing: "The red king takes an ace, and shows who plays alone.",
    burn: "The fourth ober burns the deal.",
    final: "When turning wins at once, nobody answers your seven.",
  },
};
