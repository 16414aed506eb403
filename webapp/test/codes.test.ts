import assert from "node:assert/strict";
import { test } from "node:test";
import { readCode, readEveningCode, readLink } from "../src/net/codes";
import { TEXTS } from "./texts";

test("a code is read as people type or paste it", () => {
  const link = "https://t.me/sedma_bot?startapp=K7M2QX9P";
  for (const text of [
    " k7m2-qx9p\n",
    "K7M2 QX9P",
    "K 7 M 2 Q X 9 P",
    "K7M2\u00a0QX9P.",
    "K7M2 – QX9P",
    "\u2068K7\u200bM2\u00adQX9P\u2069",
    "Ｋ７Ｍ２ＱＸ９Ｐ",
    "„K7M2 QX9P“",
    "`K7M2QX9P`",
    "/start K7M2QX9P",
    "kód je k7m2 qx9p, tak pojď",
    "[27.12.2026 18:04] Petr: Table K7M2 QX9P has a seat for you.",
    "MARKETA2 has k7m2 qx9p: t.me/sedma_bot?start=k7m2qx9p",
    "PETR ZEMAN, STEPANKA: K7M2 QX9P",
    link,
    `_${link}_`,
    `(${link}).`,
    `${link}&mode=compact`,
    "t.me/sedma_bot/play?mode=compact&amp;startapp=K7M2QX9P",
    "tg://resolve?domain=sedma_bot&startapp=K7M2QX9P",
    `https://t.me/share/url?url=${encodeURIComponent(link)}&text=Come`,
    "http://localhost:8080/?table=K7M2QX9P#top",
  ]) {
    assert.equal(readCode(text), "K7M2QX9P", text);
  }
});

test("a pasted invitation gives its code in every language, also one with no digit", () => {
  for (const texts of Object.values(TEXTS)) {
    const { invitation } = texts as { invitation: { message(code: string): string } };
    assert.equal(readCode(invitation.message("KWMB QXZP")), "KWMBQXZP");
  }
});

test("what holds no code gives none", () => {
  for (const text of ["", "K7M2", "K7M2QX9P7", "K7M2QX0P", "we have seat four", "t.me/sedma_bot"]) {
    assert.equal(readCode(text), null, text);
  }
});

test("an evening is read as people type or paste it", () => {
  const link = "https://t.me/sedma_bot?startapp=evening-K7M2QX9P";
  for (const text of [
    "evening-K7M2QX9P",
    " EVENING-k7m2qx9p\n",
    "Evening–K7M2QX9P.",
    "evening-K7M2-QX9P",
    "evening-K7M2 QX9P",
    "evening-K7\u200bM2QX9P",
    `Come to a Sedma evening! ${link}`,
    `_${link}_`,
    `https://t.me/share/url?url=${encodeURIComponent(link)}&text=Come`,
    "http://localhost:8080/?table=evening-K7M2QX9P#top",
  ]) {
    assert.equal(readEveningCode(text), "K7M2QX9P", text);
  }
  for (const text of ["Good evening - K7M2 QX9P", "evening-time: t.me/b?startapp=K7M2QX9P"]) {
    assert.equal(readEveningCode(text), null, text);
  }
});

test("a link to something else than a table keeps its parameter", () => {
  assert.equal(readLink("Look: https://t.me/b?startapp=replay-K7M2QX9P!"), "replay-K7M2QX9P");
  assert.equal(readLink("https://t.me/b?startapp=daily-a_B-"), "daily-a_B-");
});
