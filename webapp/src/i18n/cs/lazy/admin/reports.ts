import type * as english from "../../../en/lazy/admin/reports";

export const adminReports: typeof english.adminReports = {
  title: "Nahlášená jména",
  hint: "Skryj jméno, nebo někoho vyřaď",
  reported: "Čeká na tebe",
  noneReported: "Žádné jméno není nahlášené. V žebříčku ho můžeš nahlásit i ty.",
  more: (count) => `Další se ukážou, až vyřídíš tyto: ${count}`,
  restricted: "Omezení hráči",
  newer: "Novější",
  older: "Starší",
  id: (id) => `ID ${id}`,
  forgotten: "Údaje smazány",
  formerName: (name) => `Jako „${name}“:`,
  times: (count, last) => `Nahlášeno ${count}×, naposledy ${last}`,
  until: (day) => `do ${day}`,
  actions: {
    hide_name: "Skrýt jméno",
    show_name: "Zobrazit jméno",
    keep_out: "Vyřadit",
    let_in: "Pustit zpět",
    dismiss: "Zamítnout",
  },
  done: {
    hide_name: "Jméno skryto",
    show_name: "Jméno opět zobrazeno",
    keep_out: "Vyřazení",
    let_in: "Vyřazení zrušeno",
    dismiss: "Hlášení zamítnuto",
  },
  meaning:
    "Skryté jméno se zobrazuje jako Anonym. Vyřazený hráč nemůže hrát rychlou hru a není ve veřejných žebříčcích. Hráč se to dozví a obojí můžeš vrátit.",
  log: "Záznam",
  byYou: "ty",
  byOwner: (id) => `správce ${id}`,
  refusals: { no_such_person: "Tento hráč už v seznamu není." },
};
