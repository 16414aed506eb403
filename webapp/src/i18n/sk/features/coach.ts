import type * as english from "../../en/features/coach";
import { plural, points } from "../counts";

const canTake = (count: number) =>
  plural(count, {
    one: "môže # neznáma karta",
    few: "môžu # neznáme karty",
    other: "môže # neznámych kariet",
  });

// A card is always the subject, so that its name needs no other case or gender.
const purposes: typeof english.coach.purposes = {
  burn: () => "Štyri rovnaké karty hru spália, a to je za 4 víťazné body.",
  complete_four: () => "Je to štvrtá rovnaká karta po sebe, a za tú je víťazný bod.",
  lead_safe: () => "Nikto iný už nemá čím tento výnos prebiť.",
  lead_pair: () => "Ak výnos niekto prebije, otočíš kolo ďalšou takou kartou.",
  lead_backed: (card) => `Ak výnos niekto prebije, kolo môže otočiť ${card}.`,
  lead_cheap: (card) => `Neriskuješ žiadne body a ${card} ti zostane na neskôr.`,
  lead_hardest: (_, count) => `Bezpečnejší výnos nemáš: prebiť ho ${canTake(count)}.`,
  lead_plain: () => "Týmto výnosom neriskuješ žiadne body.",
  lead_bold: (_, count) => `Hráš o 10 bodov, ale prebiť ťa ${canTake(count)}.`,
  win_now: () => "Otočíš kolo, a tým je zdvih hneď tvoj.",
  take_for_good: (_, worth) =>
    `Prebiješ zdvih za ${points(worth)} a nikto už nemá čím prebiť teba.`,
  take_last: () => "Zabojuješ o posledný zdvih, za ktorý je 10 bodov navyše.",
  take_points: (_, worth) => `Prebiješ zdvih, v ktorom je ${points(worth)}.`,
  turn_round: (_, worth) => `Otočíš kolo a nevzdáš zdvih za ${points(worth)}.`,
  take_trick: () => "Prebiješ, a kto zdvih vezme, vynáša do ďalšieho.",
  take_over: () => "Prevezmeš zdvih od spoluhráča. Ak ho udržíš, vynášaš.",
  press_on: () => "Otočíš kolo, takže každý musí do zdvihu pridať kartu.",
  collect: () => "Zdvih držíš ty, a takto ho bez rizika získaš.",
  feed_partner: () => "Zdvih drží spoluhráč a ty mu doň pridáš 10 bodov.",
  partner_holds: (card) => `Zdvih drží spoluhráč, takže ${card} ti môže zostať.`,
  avoid_four: (card) => `${card} je tretia rovnaká karta po sebe a súper môže mať štvrtú.`,
  not_worth: (card) => `V zdvihu nie sú body, ${card} sa ti zíde na lepší.`,
  hold_back: (card) => `Tento zdvih pustíš, ale ${card} ti zostane na ďalší.`,
  keep_points: (card) => `Nepridáš žiadne body a ${card} ti zostane v bezpečí.`,
  keep_pair: (card) => `${card} ti zostane v páre: na výnos a na otočenie kola.`,
  cannot_take: () => "Nemáš čím prebiť, a takto do zdvihu nepridáš body.",
  trust_partner: () => "Pridáš 10 bodov, ktoré ešte môže vziať spoluhráč.",
  give_to_keep: (card) => `Obetuješ 10 bodov, ale ${card} ti zostane na neskôr.`,
  only_points: () => "Máš len karty za 10 bodov, takže jedna musí preč.",
  give_points: () => "Obetuješ 10 bodov, ale žiadny ťah nie je zreteľne lepší.",
};

export const coach: typeof english.coach = {
  review: "Rozbor",
  pass: "nechať",
  burn: "spáliť z ruky",
  unfinished: "Nedohraná hra",
  tryAgain: "Skúsiť znova",
  practice: "Výsledok nového pokusu",
  practising: "Tréning",
  compared: (then, now) => `V zápase ${then}, teraz ${now}`,
  resigning: "Je to len tréning, do výsledkov sa nepočíta.",
  backToReview: "Späť na rozbor",
  thinking: "Tréner premýšľa…",
  tip: "Tip",
  hint: "Poradiť",
  collect: "vziať zdvih",
  avoid: (move) => `Hlavne nie ${move}.`,
  purposes,
};
