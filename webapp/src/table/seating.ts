import { t } from "../i18n";
import type { KeptFor, Seating, Setup, Sitter } from "../net/protocol";
import { isolated } from "../ui/text/isolated";
import { shortened } from "../ui/text/shortened";

export type Place = "bottom" | "left" | "top" | "right";

/** A spectator's `seat`. They see the table from behind the first one. */
export const NO_SEAT = -1;

const PLACES: Record<number, Place[]> = {
  2: ["bottom", "top"],
  3: ["bottom", "left", "right"],
  4: ["bottom", "left", "top", "right"],
};

/** Every seat with its place on the screen, clockwise from our own. */
export function places({ seat, seats }: Seating): { seat: number; place: Place }[] {
  const clockwise = PLACES[seats.length] ?? [];
  const bottom = Math.max(seat, 0);
  return clockwise.map((place, step) => ({ seat: (bottom + step) % seats.length, place }));
}

export function partnerSeat({ seat, seats }: Seating): number | null {
  return seats.length === 4 ? (seat + 2) % 4 : null;
}

/** Whether the king of hearts is more than a king, and makes its holder play against two. */
export function hasRedKing({ players, rules }: Pick<Setup, "players" | "rules">): boolean {
  return players === 3 && rules.three !== "alone";
}

/** A computer in its own right, not one that stands in for a person. */
export function isComputer(occupant: Sitter | null): boolean {
  return Boolean(occupant?.computer && !occupant.person && !occupant.name);
}

/** Empty for a person's seat, even while the computer stands in. */
export function levelName({ seats, ladder }: Seating, seat: number): string {
  const occupant = seats[seat];
  if (!occupant?.computer || !isComputer(occupant)) return "";
  if (ladder) return t().computer.step(ladder.step).toLowerCase();
  return t().computer.levels[occupant.computer]?.toLowerCase() ?? "";
}

export function hasOtherPeople({ seat, seats }: Seating): boolean {
  return seats.some((occupant, other) => other !== seat && occupant && !isComputer(occupant));
}

export function keptAt({ kept }: Seating, seat: number): KeptFor | undefined {
  return kept?.find((one) => one.seat === seat);
}

/** The others at a table or awaited there, for a line in a list. */
export function company(seating: Seating): string {
  return places(seating)
    .filter(({ seat }) => seat !== seating.seat && (seating.seats[seat] || keptAt(seating, seat)))
    .map(({ seat }) => nameInText(seating, seat))
    .join(", ");
}

export function scoreInText(table: Seating & { score: number[] }): string {
  return scoreLines(table)
    .map(({ seat }) => table.score[seat])
    .join(" : ");
}

export function seatName(seating: Seating, seat: number): string {
  const occupant = seating.seats[seat];
  if (seat === seating.seat) return t().seat.you;
  const kept = keptAt(seating, seat);
  if (kept) return kept.name || t().seat.guest(seat + 1);
  if (!occupant) return t().seat.free;
  if (occupant.name) return occupant.name;
  if (!isComputer(occupant)) return t().seat.guest(occupant.guest ?? seat + 1);
  const computers = seating.seats.filter(isComputer);
  if (computers.length === 1) return t().seat.computer;
  return `${t().seat.computer} ${computers.indexOf(occupant) + 1}`;
}

/** A name for a sentence, which its length must not crowd out nor its direction reorder. */
export function nameInText(seating: Seating, seat: number): string {
  return isolated(shortened(seatName(seating, seat)));
}

export function namesInText(seating: Seating, seats: number[], between = ", "): string {
  return seats.map((seat) => nameInText(seating, seat)).join(between);
}

/** What stands before the name from `nameInText`, the name, and the rest. Empty without a name. */
export function splitAtName(sentence: string): string[] {
  return /^(.*?)\u2068(.*)\u2069(.*)$/s.exec(sentence)?.slice(1) ?? [];
}

/** The lines of the score, ours first: two teams of partners, or else each seat by itself. */
export function scoreLines(seating: Seating): { seat: number; name: string }[] {
  if (partnerSeat(seating) === null) {
    return places(seating).map(({ seat }) => ({ seat, name: seatName(seating, seat) }));
  }
  if (seating.seat === NO_SEAT) {
    return [0, 1].map((seat) => ({ seat, name: namesInText(seating, [seat, seat + 2], " + ") }));
  }
  return [
    { seat: seating.seat, name: t().seat.us },
    { seat: (seating.seat + 1) % 4, name: t().seat.them },
  ];
}
