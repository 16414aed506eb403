/** A table's code out of what someone typed or pasted, which may be a whole invitation link. */
export function readCode(text: string): string {
  const linked = /[?&](?:startapp|start|table)=([\w-]+)/.exec(text)?.[1];
  return (linked ?? text).replace(/[\s-]/g, "").toUpperCase().slice(0, 32);
}

/** In two halves, to be read aloud. */
export function spokenCode(code: string): string {
  return `${code.slice(0, 4)} ${code.slice(4)}`;
}
