// What each plot draws of a day, and the geometry of its bars.
import type { DayCounts } from "../../../net/protocol";

/** The lower part of a bar, and the rest above it. */
export type Bar = [number, number];

export const PLOTS = {
  players: (day: DayCounts): Bar => [day.regulars, day.newcomers],
  matches: (day: DayCounts): Bar => [day.with_people, day.with_computers],
  comebacks: (day: DayCounts): Bar => partOf(day.newcomers, day.came_back),
  searches: (day: DayCounts): Bar => partOf(day.searches, day.found),
};

/** A search that began before midnight may be found after it, so a part can exceed its whole. */
function partOf(whole: number, part: number): Bar {
  return [part, Math.max(whole - part, 0)];
}

export function sumOf(bars: Bar[]): Bar {
  return bars.reduce(([part, rest], bar) => [part + bar[0], rest + bar[1]], [0, 0]);
}

/** From the first day that has anything, since the server may be younger than the period. */
export function average(bars: Bar[]): number {
  const [part, rest] = sumOf(bars);
  return (part + rest) / (bars.length - bars.findIndex((bar) => bar.some(Boolean)));
}

/** SVG paths for both parts, where a day is 1 wide and the floor is at 0. */
export function outlines(bars: Bar[]): [string, string] {
  const [gap, width] = bars.length > 100 ? [0, 1] : [0.1, 0.8];
  const box = (day: number, from: number, height: number) =>
    height ? `M${day + gap} ${-from}h${width}v${-height}h${-width}z` : "";
  return [
    bars.map(([part], day) => box(day, 0, part)).join(""),
    bars.map(([part, rest], day) => box(day, part, rest)).join(""),
  ];
}
