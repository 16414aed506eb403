import { points } from "../counts";

export const lesson = {
  title: "Sedma in a minute",
  goal: "You each play a card: that is a trick. Win the tricks with aces and tens, worth 10 points each. Other cards are worth nothing.",
  soldiers: "The two soldiers are plain cards too. U stands for unter, and O for ober.",
  start: "Start",
  skip: "Skip",
  // What to do, why another move is not it, and what the right one did.
  steps: {
    take: {
      ask: "The computer opens with a king. The strip “K 7 takes” says that a king or a seven takes it. Tap your king.",
      retry: "Here no card is higher, not even an ace, and suits don't matter. Play your king.",
      done: "The same rank takes. The trick is yours.",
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
  thisTable: "At this table",
  singleDeal: "Only this one deal is played.",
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
      "Win tricks with aces and tens in them. There are 32 cards, eight ranks in four suits. No rank is higher than another, and suits don't matter. The soldiers marked U and O are the unter and the ober.",
      "You hold four cards, and draw back up to four after each trick while the pile (the talon) lasts.",
    ],
    taking: [
      "Taking a trick",
      "One player leads a card, and the others each add any card, clockwise. A card of the led rank takes, and so does any seven. Whoever took last holds the trick, and its winner leads the next. The strip in the middle of the table shows what takes, and the trick's points.",
    ],
    turning: [
      "Turning the round",
      "If someone else holds the trick after a round, the leader chooses: let it go, or take again. That turns the round, and everyone adds another card, for up to four rounds.",
    ],
    turningAlways: [
      "Turning the round",
      "After every round the leader chooses, whoever holds the trick: end it, or play another card that takes. That turns the round, and everyone adds another card, for up to four rounds.",
      "So a leader who already holds the trick may play on, to draw aces and tens out of the others. The risk is that one of them takes.",
    ],
    turningFinal: [
      "Turning the round",
      "If someone else holds the trick after the round, the leader chooses: let it go, or take again. That turns the round and wins the trick at once, with no answer.",
      "Hands may then run out unevenly at the end of a deal. Whoever has no cards is skipped.",
    ],
    scoring: [
      "Points and game points",
      "Each ace, each ten and the last trick is worth 10 points, 90 in all.",
      "The side with more points scores 1 game point, 2 for all 90 points, or 3 for every trick. The winners lead the next deal. Once someone reaches the agreed game points, or after the agreed number of deals, the highest score wins the match.",
    ],
    scoringAlone: [
      "Points and game points",
      "Each ace, each ten and the last trick is worth 10 points, 90 in all.",
      "The player with the most points scores 1 game point, 2 for all 90 points, or 3 for every trick. Two who are level at the top score 1 each. With 30 points each, nobody scores.",
      "Once someone reaches the agreed game points, or after the agreed number of deals, the highest score wins the match.",
    ],
    two: ["Two players", "You play against each other."],
    pairs: [
      "Four players",
      "Four play in pairs: partners sit opposite, add up their points and may not advise each other.",
    ],
    three: [
      "Three players",
      "The eight and nine of bells are left out. Whoever is dealt or draws the red king plays alone against the other two, who learn it only when the king is played. It takes like a seven, but when led it is a plain king.",
    ],
    threeAlone: [
      "Three players",
      "The eight and nine of bells are left out. Each of you plays alone and keeps their own points. The red king is a king like any other.",
    ],
    burning: [
      "Burning",
      "With four of a kind in hand on your turn, you may burn them: the deal ends and you score 4 game points.",
      "When four of a kind fall in a row in one trick, the deal ends and the fourth scores 1 game point. A seven is only a seven here. Points in a burnt deal count for nothing. With four players the pair scores, with three the burner alone.",
    ],
    burningBonus: [
      "Burning",
      "With four of a kind in hand on your turn, you may burn them: the deal ends, its points count for nothing, and you score 4 game points.",
      "When four of a kind fall in a row in one trick, the fourth scores 1 extra game point, and the deal goes on. A seven is only a seven here. With four players the pair scores, with three the burner alone.",
    ],
    house: [
      "House rules",
      "The host sets the length of the match, and may change three rules. The leader may be allowed to turn the round even while holding the trick, or turning may win the trick at once. Burning can be off, or four in a row can be a bonus point, with play going on. And three can each play alone, with a plain red king.",
      "At a table, Rules in the menu teaches the ones that it plays by.",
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
    always: "When turning is always allowed, you play on with a second ace, and a ten falls.",
    alone: "When each plays alone, the red king does not take an ace.",
    final: "When turning wins at once, nobody answers your seven.",
  },
};
