import { t } from "../../i18n";
import { alertEnd, crowd } from "./crowd";
import { wish } from "./state";

/** The line under "Quick match" on the home screen: the most useful thing that is true. */
export function quickInShort(): string {
  const text = t().quick;
  const { players, any_size, people_only } = wish.value;
  const end = alertEnd();
  if (crowd.value?.waiting) return text.waiting(crowd.value.waiting);
  if (end) return text.callingUntil(end);
  const insisted = [!any_size && t().computer.players(players), people_only && text.peopleOnly];
  return insisted.filter(Boolean).join(" · ") || t().home.quickHint;
}
