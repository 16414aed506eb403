import type { View } from "../net/protocol";

export function DailyResult(_: { view: View }) {
  return null;
}
