/** Someone's own text, set apart so that its direction cannot reorder the sentence around it. */
export function isolated(text: string): string {
  return `\u2068${text}\u2069`;
}
