import "./Name.css";

/** Where it is cut to fit, a name keeps the number that tells one computer from another. */
export function Name({ name }: { name: string }) {
  const [, word, number] = /^(.+)( \d)$/.exec(name) ?? [];
  if (!number) return <>{name}</>;
  return (
    <span class="numbered-name">
      <span>{word}</span>
      {number}
    </span>
  );
}
