export const hints = {
  lead: "You lead: play any card. The others can take it with the same rank or a seven.",
  take: "Your turn. A card of the same rank as the first one takes the trick. Suits don't matter.",
  seven: "Your turn. A seven takes any trick, so it is best spent on aces and tens.",
  discard: "None of your cards takes, so play any. Aces and tens would go to the trick's winner.",
  turnAnswered:
    "You led, so you may turn the round: take again, and the others add a card. Or leave the trick.",
  turnFinal:
    "You led, so you may turn the round: take again, and the trick is yours at once. Or leave it.",
  turnAlways:
    "You hold the trick and may take it now. Or turn the round, and the others must add a card.",
  forcedPass:
    "A leader with no card that takes cannot turn the round. The trick goes to whoever holds it.",
  points: "Your turn. Each ace and ten is worth 10 points to whoever wins the trick.",
  lastTrick:
    "Your turn. There is nothing left to draw, and the last trick is worth 10 extra points.",
  partner:
    "Your turn. Your partner sits opposite, and your points add up: give aces and tens to each other.",
  alone:
    "Your turn. Each of you plays alone, and the most points win. The red king is a plain king.",
  kingHidden:
    "Your turn. Whoever gets the red king plays alone against two, in secret until it is played.",
  kingOwn: "The red king is yours: you play alone against two. It takes like a seven.",
  kingShown: "The red king takes like a seven. Its owner plays alone against you two.",
  handBurn: "Four of a kind in hand can be burnt: the deal ends at once, for 4 game points.",
  burnEnds:
    "Four of a kind in a row burn the deal: it ends, and the fourth card scores a game point.",
  burnBonus:
    "Four of a kind in a row are a burn: the fourth card scores a game point, and play goes on.",
};
