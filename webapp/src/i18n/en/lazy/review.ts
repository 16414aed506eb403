import { plural, points } from "../counts";

/** `it` is the better move, and `card` the rank of the worse one. Any seat may be the subject. */
const reasons = {
  burn: () => "Four of a kind in the hand burn the deal, for 4 game points.",
  complete_four: () => "It is the fourth of a kind in a row, which scores a game point.",
  avoid_four: (card: string) =>
    `The ${card} makes three of a kind in a row, and an opponent may have the fourth.`,
  take_points: (_: string, worth: number) => `It takes a trick with ${points(worth)} in it.`,
  turn_round: (_: string, worth: number) =>
    `It turns the round, and does not give up a trick with ${points(worth)} in it.`,
  take_trick: () => "It takes the trick, and whoever wins a trick leads the next.",
  take_by_rank: (card: string) =>
    `It takes just as well, and keeps the ${card}, which takes anything.`,
  collect: (_: string, worth: number) =>
    `It wins the trick and its ${points(worth)} now. Another round could lose them.`,
  press_on: () => "It turns the round, so everyone must add another card to the trick.",
  partner_holds: (card: string) =>
    `The partner already holds the trick, so the ${card} can stay in hand.`,
  feed_partner: () => "The partner holds the trick, and this adds 10 points to it.",
  keep_points: (card: string) =>
    `The ${card} puts 10 points into a trick that the other side may win.`,
  keep_wild: (card: string) => `It keeps the ${card}, which takes anything, for a later trick.`,
  last_trick: (card: string) =>
    `It keeps the ${card} for the end, where the last trick brings 10 points.`,
  keep_pair: (card: string) =>
    `It keeps the ${card} in a pair: one to lead, one to turn the round.`,
  safe_lead: () => "Nobody else has a card left that takes it.",
  guarded_lead: () => "This lead leaves more cards in hand that can turn the round.",
  unguarded_lead: (card: string) =>
    `Leading the ${card} stakes 10 points, with no card left to turn the round.`,
  fewer_takers: () => "Fewer of the unseen cards can take this lead.",
  counted: () => "Every card can be counted by now, and with best play this ends the deal better.",
  odds: () => "Over the ways in which the unseen cards could lie, this does better on average.",
};

export const review = {
  title: "Match review",
  missing: "This match cannot be found. The link may be wrong, or the match may have been deleted.",
  failed: "The match could not be loaded.",
  retry: "Ask again",

  dealOf: (number: number, deals: number) => `Deal ${number} of ${deals}`,
  seatOf: (name: string) => `Seat: ${name}`,
  choose: "Deal and seat",
  seat: "Whose play to review",
  deals: "Game points won and lost",
  allHands: "All hands open",
  handOf: (name: string) => `Hand: ${name}`,
  previous: "Previous move",
  next: "Next move",
  position: "Position in the deal",
  moveOf: (move: number, moves: number) => `Move ${move} of ${moves}`,
  expected: "Expected game points",
  outcome: "Result in game points",
  againstAverage: "Lead on others' average",

  ofMatch: "Costliest moves of the match",
  reviewed: (done: number, deals: number) => `Deals reviewed: ${done} of ${deals}`,
  resting: "That is a lot of reviews. The coach will go on after a short break.",
  stalled: "The coach cannot go on just now.",
  inGamePoints: "Each loss is in expected game points.",
  dealMistakes: (count: number) => plural(count, { one: "# mistake", other: "# mistakes" }),
  ranked: (place: number) => `costliest move no. ${place}`,
  endTrick: "end the trick",

  waiting: "Waiting for the coach…",
  notReviewed: "The coach could not review this deal just now.",
  basis: "Each move is judged only by what this seat knew at the time.",
  noDecisions: "There was nothing to decide",
  noMistakes: "No mistakes",
  mistakes: (count: number, decisions: number) =>
    `${plural(count, { one: "# mistake", other: "# mistakes" })} in ${plural(decisions, { one: "# decision", other: "# decisions" })}`,
  tapCostliest: "Tap below to see the costliest.",
  costliest: "Costliest decisions",
  mistake: "Mistake",
  cost: (loss: string) => `costs ${loss} game points`,
  best: "Best move",
  sound: "No clear mistake",
  noDifference: "No other move is clearly better.",
  playedTag: "played",
  betterTag: "better",
  played: "Played",
  better: "Better",
  youLetGo: "You let it go",
  letsGo: (name: string) => `${name} lets it go`,
  dealOver: "End of the deal",
  wonBy: (names: string) => `Won by: ${names}`,
  cutShort: "The match ended here, before the deal was played out.",
  reasons,

  share: "Share the match",
  sharing: "Anyone with the link sees every card of this match, and the name of whoever shared it.",
  sealed:
    "Others are still to play these cards. The match can be shared after 1:00 at night, Prague time.",
  link: "Link to the match",
  send: "Send the link",
  message: "Have a look at this match of Sedma!",
  download: "Download the record",
};
