import type { ComponentChildren, FunctionComponent } from "preact";
import type { Move, View } from "../net/protocol";

/** All that the table knows of whoever drives it: a live match or the lesson. */
export interface Controls {
  /** The moves that may be made just now. */
  legal: Move[];
  play(move: Move): void;
  onBack(): void;
  /** A teaching line in the prompt's place. Three lines of about 40 letters fit. */
  note?: ComponentChildren;
  /** Cards, or the button for a pass or a burn, to point at. */
  highlight?: Move[];
  /** The control at the end of the top bar. */
  menu?: ComponentChildren;
  /** A move that awaits its answer. Its card lies in the trick until this is cleared. */
  sent?: Move | null;
  /** Shown over the table when a deal is over. */
  result?: ComponentChildren;
  /** Opened by a tap on the score. */
  ScoreSheet?: FunctionComponent<{ view: View; onClose: () => void }>;
  /** What a spectator has in the place of a hand. */
  hand?: ComponentChildren;
  /** Replaces the line that says whose turn it is. */
  call?: ComponentChildren;
  /** Wraps or replaces the button for a pass or a burn. */
  action?(usual: ComponentChildren): ComponentChildren;
  clock?(seat: number): ComponentChildren;
  /** A word on someone who is not playing their seat. */
  absence?(seat: number): string | null;
}
