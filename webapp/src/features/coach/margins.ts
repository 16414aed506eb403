/** What each deal brought a seat against the other side, from the scores after each. */
export function marginsOf(scores: number[][], seat: number): number[] {
  return scores.map((score, deal) => {
    const gains = score.map((total, each) => total - (scores[deal - 1]?.[each] ?? 0));
    const own = gains[seat] ?? 0;
    // Partners gain alike, and with three players they change from deal to deal.
    const others = gains.filter((gain) => gain !== own);
    return others.length ? own - Math.max(...others) : 0;
  });
}
