import type * as english from "../../en/features/fair";

export const fair: typeof english.fair = {
  checked: "Poctivé rozdání ověřeno",
  allChecked: "Všechna rozdání ověřena",
  someChecked: (checked, all) => `Plně ověřená rozdání: ${checked} / ${all}`,
  partlyChecked: "Rozdání ověřeno zčásti",
  notChecked: "Rozdání neověřeno",
  failed: "Pozor: rozdání neprošlo kontrolou",
  title: "Poctivé rozdání",
  how: "Server zapečetí tajné číslo a tvoje zařízení pak přidá náhodné. Společně určí pořadí karet. Po hře zařízení pečeť otevře a míchání zopakuje.",
  limit:
    "Nedokazuje to, že ti nikdo neviděl do karet, ani že ostatní hráči nejsou se serverem domluvení.",
  deals: (numbers, count) => `${count > 1 ? "Hry" : "Hra"} ${numbers}:`,
  verdicts: {
    checked: "pečeť, tvoje číslo i všechny zobrazené karty souhlasí.",
    partial: "vše sedí, ale tohle zařízení nebylo u míchání nebo u hry.",
    elsewhere:
      "pečeť i všechny zobrazené karty souhlasí, ale tvoje číslo nepřišlo z tohoto zařízení. To je v pořádku, pokud máš stůl otevřený i na jiném.",
    unchecked: "tohle zařízení nemá s čím porovnávat.",
    seal: "server ukázal jiné číslo, než zapečetil.",
    salt: "server změnil náhodná čísla hráčů.",
    cards: "zobrazené karty neodpovídají míchání.",
    withheld: "server zapečetěné číslo neukázal.",
  },
  figures: (deal) => `Čísla ${deal}. hry`,
  seal: "Pečeť (SHA-256)",
  seed: "Tajné číslo",
};
