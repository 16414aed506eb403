import type * as english from "../../../en/lazy/admin/reports";

export const adminReports: typeof english.adminReports = {
  title: "Nahlásené mená",
  hint: "Skry meno alebo niekoho vyraď",
  reported: "Čaká na teba",
  noneReported: "Žiadne meno nie je nahlásené. V rebríčku ho môžeš nahlásiť aj ty.",
  more: (count) => `Ďalšie sa ukážu, keď vybavíš tieto: ${count}`,
  restricted: "Obmedzení hráči",
  newer: "Novšie",
  older: "Staršie",
  id: (id) => `ID ${id}`,
  forgotten: "Údaje zmazané",
  formerName: (name) => `Ako „${name}“:`,
  times: (count, last) => `Nahlásené ${count}×, naposledy ${last}`,
  until: (day) => `do ${day}`,
  actions: {
    hide_name: "Skryť meno",
    show_name: "Zobraziť meno",
    keep_out: "Vyradiť",
    let_in: "Pustiť späť",
    dismiss: "Zamietnuť",
  },
  done: {
    hide_name: "Meno skryté",
    show_name: "Meno opäť zobrazené",
    keep_out: "Vyradenie",
    let_in: "Vyradenie zrušené",
    dismiss: "Hlásenie zamietnuté",
  },
  meaning:
    "Skryté meno sa zobrazuje ako Anonym. Vyradený hráč nemôže hrať rýchlu hru a nie je vo verejných rebríčkoch. Hráč sa to dozvie a oboje môžeš vrátiť.",
  log: "Záznam",
  byYou: "ty",
  byOwner: (id) => `správca ${id}`,
  refusals: { no_such_person: "Tento hráč už v zozname nie je." },
};
