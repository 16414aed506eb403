export function Daily() {
  return null;
}
