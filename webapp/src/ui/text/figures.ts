export function signed(change: number): string {
  return change < 0 ? `−${-change}` : `+${change}`;
}

/** A lead or a deficit. Being level has no sign. */
export function margin(value: number): string {
  return value ? signed(value) : "0";
}

/** As on a clock: 0:07, 12:00, 3:00:00. */
export function duration(seconds: number): string {
  const two = (part: number) => String(part).padStart(2, "0");
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  return `${hours ? `${hours}:${two(minutes)}` : minutes}:${two(seconds % 60)}`;
}
