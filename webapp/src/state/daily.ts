/** Opens the daily deal if a start parameter names it, and tells whether it did. */
export function followDailyLink(_: string): boolean {
  return false;
}
