// One table as this device follows it: it salts each deal, notes what it sees, and checks the proof.

import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import type { Answer, Proof, TableRequest, View } from "../../net/protocol";
import { check, type Evidence, sightingsIn, type Verdict } from "./check";

export interface DealNotes extends Evidence {
  verdict?: Verdict;
  seed?: string;
}

/** By the deal's number. */
export type Notes = Record<number, DealNotes>;

export type Question = Extract<TableRequest, { type: "salt" | "proof" }>;

const SALT_BYTES = 16;

export class Witness {
  /** The questions that are on their way, or answered. */
  private readonly asked = new Set<string>();
  private view: View | null = null;

  constructor(
    readonly notes: Notes,
    /** Gives null when no answer came. */
    private readonly send: (question: Question) => Promise<Answer<Question> | null>,
    private readonly onNoted: () => void = () => {},
  ) {}

  see(view: View): void {
    this.view = view;
    const { deal, commitment } = view;
    const next = deal ? deal.number + 1 : 0;
    if (commitment) this.salt(this.about(next), commitment, view);
    // A table of given cards promises nothing, and has nothing to check.
    if (!deal || !(view.proof || Object.keys(this.notes).length)) return;

    const present = this.about(deal.number);
    if (!present.verdict) this.note(present, view);
    if (view.proof) this.judge(deal.number, view.proof);
    const over = deal.result || view.ending ? next : deal.number;
    for (let number = 0; number < over; number++) {
      if (this.notes[number] && !this.notes[number]?.verdict)
        this.ask({ type: "proof", deal: number });
    }
  }

  private accept(commitment: string): void {
    const deal = Object.values(this.notes).find((one) => one.commitment === commitment);
    if (deal) deal.accepted = true;
  }

  private judge(number: number, proof: Proof | null): void {
    const deal = this.notes[number];
    if (!this.view || !deal || deal.verdict) return;
    let verdict: Verdict;
    try {
      verdict = check(number, proof, deal, this.view);
    } catch {
      verdict = "withheld"; // What came is no proof.
    }
    this.notes[number] = { verdict, seed: proof?.seed, commitment: deal.commitment };
  }

  private salt(deal: DealNotes, commitment: string, view: View): void {
    if (view.deal || view.shuffling) deal.seat ??= view.seat;
    // The first promise binds. A server that could make another would pick its deck.
    deal.commitment ??= commitment;
    if (deal.commitment !== commitment || deal.verdict) return;
    deal.salt ??= bytesToHex(randomBytes(SALT_BYTES));
    this.ask({ type: "salt", commitment, salt: deal.salt });
  }

  private note(deal: DealNotes, view: View): void {
    deal.sightings = [...new Set([...(deal.sightings ?? []), ...sightingsIn(view)])];
    // A person who has had their data deleted leaves a resigned computer behind, and a true salt.
    if (view.ending) return;
    deal.computers ??= view.seats.flatMap((one, seat) =>
      one?.person || one?.resigned ? [] : seat,
    );
  }

  private about(number: number): DealNotes {
    this.notes[number] ??= {};
    return this.notes[number];
  }

  private async ask(question: Question): Promise<void> {
    const key = JSON.stringify(question);
    if (this.asked.has(key)) return;
    this.asked.add(key);
    const answer = await this.send(question);
    // The next view asks again.
    if (!answer) this.asked.delete(key);
    else if (answer.type === "proof") this.judge(answer.deal, answer.proof);
    else if (answer.accepted) this.accept(answer.commitment);
    if (answer) this.onNoted();
  }
}
