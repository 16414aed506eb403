import "./Name.css";
import { parts } from "./shortened";

/** Where it is cut to fit, a name keeps its ending. */
export function Name({ name }: { name: string }) {
  const [word, ending] = parts(name);
  if (!ending) return <>{name}</>;
  return (
    <span class="numbered-name">
      <span>{word}</span>
      {ending}
    </span>
  );
}
