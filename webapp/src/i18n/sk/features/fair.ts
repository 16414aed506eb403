import type * as english from "../../en/features/fair";

export const fair: typeof english.fair = {
  checked: "Poctivé rozdanie overené",
  allChecked: "Všetky rozdania overené",
  someChecked: (checked, all) => `Úplne overené rozdania: ${checked} / ${all}`,
  partlyChecked: "Rozdanie overené sčasti",
  notChecked: "Rozdanie neoverené",
  failed: "Pozor: rozdanie neprešlo kontrolou",
  title: "Poctivé rozdanie",
  how: "Server zapečatí tajné číslo a tvoje zariadenie potom pridá náhodné. Spolu určia poradie kariet. Po hre zariadenie pečať otvorí a miešanie zopakuje.",
  limit:
    "Nedokazuje to, že ti nikto nevidel do kariet, ani že ostatní hráči nie sú so serverom dohodnutí.",
  deals: (numbers, count) => `${count > 1 ? "Hry" : "Hra"} ${numbers}:`,
  verdicts: {
    checked: "pečať, tvoje číslo aj všetky zobrazené karty súhlasia.",
    partial: "všetko sedí, ale toto zariadenie nebolo pri miešaní alebo pri hre.",
    elsewhere:
      "pečať aj všetky zobrazené karty súhlasia, ale tvoje číslo neprišlo z tohto zariadenia. To je v poriadku, ak máš stôl otvorený aj na inom.",
    unchecked: "toto zariadenie nemá s čím porovnávať.",
    seal: "server ukázal iné číslo, než zapečatil.",
    salt: "server zmenil náhodné čísla hráčov.",
    cards: "zobrazené karty nezodpovedajú miešaniu.",
    withheld: "server zapečatené číslo neukázal.",
  },
  figures: (deal) => `Čísla ${deal}. hry`,
  seal: "Pečať (SHA-256)",
  seed: "Tajné číslo",
};
