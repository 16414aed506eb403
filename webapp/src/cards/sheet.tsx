// The contact sheet that `scripts/card_sheet.py` photographs. The app does not include it.
import "./sheet.css";
import { render } from "preact";
import { language } from "../i18n";
import type { CardCode } from "../net/protocol";
import { Card, CardBack } from "./Card";

const DECK = [..."hlba"].flatMap((suit) => [..."789TUOKA"].map((rank) => rank + suit));
const HAND = "7l Ub Ob Kh Ta Ah Ul Oa 9b Kl".split(" ");
const TRICK = "Uh Ob 7a Tl Ul 8b Ah 7h Oa Kh 9l Ua Tb Kl Aa 7b".split(" ");

const faces = (cards: string[], small = false) =>
  cards.map((card) => <Card key={card} card={card as CardCode} small={small} />);

language.value = "cs";
render(
  <main>
    <div class="deck">{faces(DECK)}</div>
    <div class="hand">
      {faces(HAND)}
      <CardBack />
    </div>
    <div class="tricks">
      <div>{faces(TRICK)}</div>
      <div>{faces(TRICK, true)}</div>
      {faces(TRICK.slice(0, 6), true)}
    </div>
  </main>,
  document.body,
);
