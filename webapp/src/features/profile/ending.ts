import { t } from "../../i18n/lazy/profile";
import type { PastMatch } from "../../net/protocol";
import { namesInText, scoreLines } from "../../table/seating";

/** Empty for a match that everyone played out, whose score says it all. */
export function whyItEnded(match: PastMatch): string {
  const text = t().result;
  const { seat, resigned, absent } = match;
  if (resigned?.includes(seat)) return text.youResigned;
  if (match.ending === "deserted") return text.deserted;
  if (!resigned || !absent) return readFromScore(match);
  if (absent.includes(seat)) return text.forfeited;
  const reasons = [
    resigned.length > 0 && text.resigned(namesInText(match, resigned), resigned.length),
    absent.length > 0 && text.absent(namesInText(match, absent)),
  ];
  return reasons.filter(Boolean).join(" ");
}

/** An older row does not say who left, but a result that goes against its score shows it. */
function readFromScore(match: PastMatch): string {
  const { result, past } = t();
  if (match.ending === "resigned") {
    return match.seats.length === 2 && !match.won ? result.youResigned : past.conceded;
  }
  const [ours = 0, ...theirs] = scoreLines(match).map(({ seat }) => match.score[seat] ?? 0);
  const lead = ours - Math.max(...theirs);
  if (match.won) return lead < 0 ? past.inherited : "";
  return lead > 0 ? past.youLeft : "";
}
