import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";

const KEY = "sedma.guest";

/** The secret that makes this tab the same guest after a reload, and another tab another guest. */
export function guestSecret(): string {
  const fresh = bytesToHex(randomBytes(16));
  try {
    const secret = sessionStorage.getItem(KEY) ?? fresh;
    sessionStorage.setItem(KEY, secret);
    return secret;
  } catch {
    // Storage is blocked: the guest lasts as long as the page.
    return fresh;
  }
}
