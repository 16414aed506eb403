import { plural, points } from "../counts";

/** What the advised move does. `card` is the rank of another card in the hand. */
const purposes = {
  burn: () => "Four of a kind burn the deal, for 4 game points.",
  complete_four: () => "It is the fourth of a kind in a row, which scores a game point.",
  lead_safe: () => "Nobody else has a card left that takes it.",
  lead_pair: () => "If it is taken, you have another like it to turn the round.",
  lead_backed: (card: string) => `If it is taken, your ${card} can turn the round.`,
  lead_cheap: (card: string) => `It risks no points, and keeps your ${card} for later.`,
  lead_hardest: (_: string, count: number) =>
    `No lead of yours is harder to take: ${plural(count, { one: "# unseen card", other: "# unseen cards" })} can.`,
  lead_plain: () => "This lead risks no points.",
  lead_bold: (_: string, count: number) =>
    `It plays for 10 points, though ${plural(count, { one: "# unseen card", other: "# unseen cards" })} can take it.`,
  win_now: () => "It turns the round, which wins you the trick at once.",
  take_for_good: (_: string, worth: number) =>
    `It takes a trick with ${points(worth)}, and nobody can take it back.`,
  take_last: () => "It fights on for the last trick, which brings 10 points more.",
  take_points: (_: string, worth: number) => `It takes a trick with ${points(worth)} in it.`,
  turn_round: (_: string, worth: number) =>
    `It turns the round, and fights on for the trick's ${points(worth)}.`,
  take_trick: () => "It takes the trick, and whoever wins a trick leads the next.",
  take_over: () => "It takes over from your partner. If it wins, you lead next.",
  press_on: () => "It turns the round, so everyone must add a card to the trick.",
  collect: () => "You hold the trick, so this wins it with no more risk.",
  feed_partner: () => "Your partner holds the trick, and this adds 10 points to it.",
  partner_holds: (card: string) => `Your partner holds the trick, so you can keep your ${card}.`,
  avoid_four: (card: string) => `Your ${card} would be the third in a row, and invite a burn.`,
  not_worth: (card: string) => `The trick has no points, so keep your ${card} for a better one.`,
  hold_back: (card: string) => `It leaves this trick, but keeps your ${card} for a later one.`,
  keep_points: (card: string) => `It adds no points, and keeps your ${card} out of danger.`,
  keep_pair: (card: string) => `It keeps your ${card} in a pair: one to lead, one to turn.`,
  cannot_take: () => "You cannot take this trick, and this adds no points to it.",
  trust_partner: () => "It adds 10 points, which your partner may still take.",
  give_to_keep: (card: string) => `It gives up 10 points, but keeps your ${card} for later.`,
  only_points: () => "You hold only cards worth 10 points, so one has to go.",
  give_points: () => "It gives up 10 points, but no other move is clearly better.",
};

export const coach = {
  review: "Review",
  pass: "let it go",
  burn: "burn the hand",
  unfinished: "Unfinished deal",
  tryAgain: "Try again",
  practice: "Result of the new try",
  practising: "Practice",
  compared: (then: string, now: string) => `In the match ${then}, now ${now}`,
  resigning: "This is only practice, so no result of yours changes.",
  backToReview: "Back to the review",
  thinking: "The coach is thinking…",
  tip: "Hint",
  hint: "Hint",
  collect: "take the trick",
  avoid: (move: string) => `Avoid: ${move}.`,
  purposes,
};
