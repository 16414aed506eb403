import { language } from "../../i18n";

/** A moment on the device's own clock. Today's needs no date. */
export function dayAndTime(at: number): string {
  const date = new Date(at);
  const today = date.toDateString() === new Date().toDateString();
  const day = today ? {} : ({ weekday: "short", day: "numeric", month: "short" } as const);
  const text = date.toLocaleString(language.value, { ...day, hour: "numeric", minute: "2-digit" });
  return text.replaceAll(" ", "\u00a0");
}
