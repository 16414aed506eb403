import "./Shuffle.css";
import { CardBack } from "../../cards/Card";

/** Three cards face down, idly fanned while the user waits. */
export function Shuffle({ still = false }: { still?: boolean }) {
  return (
    <div class="shuffle" data-still={still} aria-hidden="true">
      <CardBack />
      <CardBack />
      <CardBack />
    </div>
  );
}
