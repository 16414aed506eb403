import type { View } from "../net/protocol";

export function ReviewButton(_: { view: View }) {
  return null;
}
