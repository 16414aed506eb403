// For tests/web/test_witness.py: the app's verdicts on the views that the real server code made.
import { readFileSync } from "node:fs";
import { Witness } from "../src/features/fair/witness";
import type { Proof, View } from "../src/net/protocol";

interface Case {
  /** By deal: the salt that this device drew. */
  salts: string[];
  views: View[];
  /** By deal: the answer to a request. */
  proofs: (Proof | null)[];
}

function verdicts({ salts, views, proofs }: Case) {
  const answers: (() => void)[] = [];
  const witness = new Witness({}, (request) => {
    if (request.type === "salt") answers.push(() => witness.accept(request.commitment));
    if (request.type === "proof") {
      answers.push(() => witness.judge(request.deal, proofs[request.deal] ?? null));
    }
    return true;
  });
  for (const view of views) {
    const next = view.deal ? view.deal.number + 1 : 0;
    if (view.commitment) witness.notes[next] ??= { salt: salts[next] };
    witness.see(view);
    for (const answer of answers.splice(0)) answer();
  }
  return proofs.map((_, number) => witness.notes[number]?.verdict ?? null);
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(verdicts)));
