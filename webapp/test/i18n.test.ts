import assert from "node:assert/strict";
import { test } from "node:test";
import { CATALOGUES, chooseLanguage } from "../src/i18n";

test("counts take the plural form of their language", () => {
  const { cs, sk, en } = CATALOGUES;
  const counts = [0, 1, 4, 5, 22];
  assert.deepEqual(counts.map(cs.points), ["0 bodů", "1 bod", "4 body", "5 bodů", "22 bodů"]);
  assert.deepEqual(counts.map(sk.points), ["0 bodov", "1 bod", "4 body", "5 bodov", "22 bodov"]);
  assert.deepEqual([0, 1, 4].map(en.points), ["0 points", "1 point", "4 points"]);
});

test("the first language that we speak is chosen, and English failing that", () => {
  assert.equal(chooseLanguage(["de", "SK-sk", "cs"]), "sk");
  assert.equal(chooseLanguage(["constructor"]), "en");
});
