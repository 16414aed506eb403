import { language } from "../i18n";

const en = {
  frame: (name: string) => `Mini App: ${name}`,
  back: "Back in the app",
  minimise: "Minimise the app",
  restore: "Return to the app",
  close: "Close the app",
  restarted: "The demo has restarted. Open the app again from the bot's chat.",
  sharing: { title: "Send this to a chat", sent: "Message sent." },
  writing: {
    title: "Allow messages?",
    question: "The bot asks whether it may write to you in a private chat.",
    yes: "Allow",
  },
  download: { title: "Download this file?", yes: "Download" },
};

const cs: typeof en = {
  frame: (name) => `Miniaplikace: ${name}`,
  back: "Zpět v aplikaci",
  minimise: "Zmenšit aplikaci",
  restore: "Vrátit se do aplikace",
  close: "Zavřít aplikaci",
  restarted: "Ukázka se restartovala. Otevři aplikaci znovu z chatu s botem.",
  sharing: { title: "Poslat do chatu", sent: "Zpráva je odeslaná." },
  writing: {
    title: "Povolit zprávy?",
    question: "Bot se ptá, jestli ti smí psát do soukromého chatu.",
    yes: "Povolit",
  },
  download: { title: "Stáhnout tento soubor?", yes: "Stáhnout" },
};

const sk: typeof en = {
  frame: (name) => `Miniaplikácia: ${name}`,
  back: "Späť v aplikácii",
  minimise: "Zmenšiť aplikáciu",
  restore: "Vrátiť sa do aplikácie",
  close: "Zavrieť aplikáciu",
  restarted: "Ukážka sa reštartovala. Otvor aplikáciu znova z četu s botom.",
  sharing: { title: "Poslať do četu", sent: "Správa je odoslaná." },
  writing: {
    title: "Povoliť správy?",
    question: "Bot sa pýta, či ti smie písať do súkromného četu.",
    yes: "Povoliť",
  },
  download: { title: "Stiahnuť tento súbor?", yes: "Stiahnuť" },
};

export const texts = () => ({ cs, sk, en })[language.value];
