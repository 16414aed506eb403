import type * as english from "../../en/features/coach";
import { plural, points } from "../counts";

const canTake = (count: number) =>
  plural(count, {
    one: "může # neznámá karta",
    few: "mohou # neznámé karty",
    other: "může # neznámých karet",
  });

// A card is always the subject, so that its name needs no other case or gender.
const purposes: typeof english.coach.purposes = {
  burn: () => "Čtyři stejné karty hru spálí, a to je za 4 výherní body.",
  complete_four: () => "Je to čtvrtá stejná karta po sobě, a za tu je výherní bod.",
  lead_safe: () => "Nikdo jiný už nemá čím tenhle výnos přebít.",
  lead_pair: () => "Když výnos někdo přebije, otočíš kolo další takovou kartou.",
  lead_backed: (card) => `Když výnos někdo přebije, kolo může otočit ${card}.`,
  lead_cheap: (card) => `Neriskuješ žádné body a ${card} ti zůstane na později.`,
  lead_hardest: (_, count) => `Bezpečnější výnos nemáš: přebít ho ${canTake(count)}.`,
  lead_plain: () => "Tímhle výnosem neriskuješ žádné body.",
  lead_bold: (_, count) => `Hraješ o 10 bodů, ale přebít tě ${canTake(count)}.`,
  win_now: () => "Otočíš kolo, a tím je zdvih hned tvůj.",
  take_for_good: (_, worth) =>
    `Přebiješ zdvih za ${points(worth)} a nikdo už nemá čím přebít tebe.`,
  take_last: () => "Zabojuješ o poslední zdvih, za který je 10 bodů navíc.",
  take_points: (_, worth) => `Přebiješ zdvih, ve kterém je ${points(worth)}.`,
  turn_round: (_, worth) => `Otočíš kolo a nevzdáš zdvih za ${points(worth)}.`,
  take_trick: () => "Přebiješ, a kdo zdvih vezme, vynáší do dalšího.",
  take_over: () => "Převezmeš zdvih od spoluhráče. Když ho udržíš, vynášíš.",
  press_on: () => "Otočíš kolo, takže každý musí do zdvihu přidat kartu.",
  collect: () => "Zdvih držíš ty, a takhle ho bez rizika získáš.",
  feed_partner: () => "Zdvih drží spoluhráč a ty mu namažeš 10 bodů.",
  partner_holds: (card) => `Zdvih drží spoluhráč, takže ${card} ti může zůstat.`,
  avoid_four: (card) => `${card} je třetí stejná karta po sobě a soupeř může mít čtvrtou.`,
  not_worth: (card) => `Ve zdvihu nejsou body, ${card} se ti bude hodit na lepší.`,
  hold_back: (card) => `Tenhle zdvih pustíš, ale ${card} ti zůstane na další.`,
  keep_points: (card) => `Nepřidáš žádné body a ${card} ti zůstane v bezpečí.`,
  keep_pair: (card) => `${card} ti zůstane v páru: na výnos a na otočení kola.`,
  cannot_take: () => "Nemáš čím přebít, a takhle do zdvihu nepřidáš body.",
  trust_partner: () => "Přidáš 10 bodů, které ještě může vzít spoluhráč.",
  give_to_keep: (card) => `Obětuješ 10 bodů, ale ${card} ti zůstane na později.`,
  only_points: () => "Máš jen karty za 10 bodů, takže jedna musí pryč.",
  give_points: () => "Obětuješ 10 bodů, ale žádný tah není zřetelně lepší.",
};

export const coach: typeof english.coach = {
  review: "Rozbor",
  pass: "nechat",
  burn: "spálit z ruky",
  unfinished: "Nedohraná hra",
  tryAgain: "Zkusit znovu",
  practice: "Výsledek nového pokusu",
  practising: "Trénink",
  compared: (then, now) => `V zápase ${then}, teď ${now}`,
  resigning: "Je to jen trénink, do výsledků se nepočítá.",
  backToReview: "Zpět k rozboru",
  thinking: "Trenér přemýšlí…",
  tip: "Tip",
  hint: "Poradit",
  collect: "vzít zdvih",
  avoid: (move) => `Hlavně ne ${move}.`,
  purposes,
};
