/** Ratings as points in a square of 100, which the lowest and the highest touch. */
export function plot(ratings: number[]): { low: number; high: number; points: [number, number][] } {
  const [low, high] = [Math.min(...ratings), Math.max(...ratings)];
  const points = ratings.map((rating, index): [number, number] => [
    (100 * index) / (ratings.length - 1),
    high === low ? 50 : (100 * (high - rating)) / (high - low),
  ]);
  return { low, high, points };
}
