const KEY = "sedma.guest";

/** The secret that makes this tab the same guest after a reload, and another tab another guest. */
export function guestSecret(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const fresh = Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  try {
    const secret = sessionStorage.getItem(KEY) ?? fresh;
    sessionStorage.setItem(KEY, secret);
    return secret;
  } catch {
    // Storage is blocked: the guest lasts as long as the page.
    return fresh;
  }
}
