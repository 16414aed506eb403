import "./Stairs.css";

/** The ladder as a picture. The words beside it say the same, so a screen reader skips it. */
export function Stairs({ step, steps, best }: { step: number; steps: number; best: number }) {
  const numbers = Array.from({ length: steps }, (_, index) => index + 1);
  return (
    <div class="stairs" aria-hidden="true">
      {numbers.map((each) => (
        <i
          key={each}
          style={{ height: `${20 + (80 * each) / steps}%` }}
          data-climbed={each <= step}
          data-best={each === best}
        />
      ))}
    </div>
  );
}
