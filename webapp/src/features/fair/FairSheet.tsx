import "./Fair.css";
import { t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/layout/Sheet";
import type { Verdict } from "./check";
import { explained, findings, isFault, verdictsOf } from "./state";

function close(): void {
  explained.value = 0;
}

export function FairSheet() {
  if (!explained.value) return null;
  const text = t().fair;
  const verdicts = verdictsOf(explained.value);
  const kinds = [...new Set(verdicts)].sort((a, b) => Number(isFault(b)) - Number(isFault(a)));
  const dealsWith = (kind: Verdict) => verdicts.flatMap((one, n) => (one === kind ? n + 1 : []));
  const failed = verdicts.findIndex(isFault);
  const number = failed < 0 ? verdicts.length - 1 : failed;
  const { commitment, seed } = findings.value[number] ?? {};
  return (
    <Sheet title={text.title} onClose={close}>
      <div class="fair">
        {kinds.map((kind) => (
          <p key={kind} data-failed={isFault(kind)}>
            <b>{text.deals(dealsWith(kind).join(", "), dealsWith(kind).length)}</b>{" "}
            {text.verdicts[kind]}
          </p>
        ))}
        <p>{text.how}</p>
        <p class="fair-limit">{text.limit}</p>
        {commitment && seed && (
          <details>
            <summary>{text.figures(number + 1)}</summary>
            <p>
              {text.seal} <code>{commitment}</code>
            </p>
            <p>
              {text.seed} <code>{seed}</code>
            </p>
          </details>
        )}
      </div>
      <Button onClick={close}>{t().close}</Button>
    </Sheet>
  );
}
