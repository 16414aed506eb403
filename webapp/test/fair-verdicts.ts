// For tests/web/tables/test_witness.py: the app's verdicts on the views that the real server code made.
import { readFileSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import { Witness } from "../src/features/fair/witness";
import type { Proof, View } from "../src/net/protocol";

interface Case {
  /** By deal: the salt that this device drew. */
  salts: string[];
  views: View[];
  /** By deal: the answer to a request. */
  proofs: (Proof | null)[];
  /** The answer to each salt. */
  accepted?: boolean;
}

async function verdicts({ salts, views, proofs, accepted = true }: Case) {
  const witness = new Witness({}, async (question) =>
    question.type === "salt"
      ? { type: "salted", table: "", commitment: question.commitment, accepted }
      : { type: "proof", table: "", deal: question.deal, proof: proofs[question.deal] ?? null },
  );
  for (const view of views) {
    const next = view.deal ? view.deal.number + 1 : 0;
    if (view.commitment) witness.notes[next] ??= { salt: salts[next] };
    witness.see(view);
    await setImmediate();
  }
  return proofs.map((_, number) => witness.notes[number]?.verdict ?? null);
}

const cases: Case[] = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(await Promise.all(cases.map(verdicts))));
