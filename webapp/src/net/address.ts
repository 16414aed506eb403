/** The full address of a route such as "/ws". A proxy may serve Sedma under a path. */
export function onServer(route: string): string {
  return new URL(`.${route}`, location.href).href;
}
