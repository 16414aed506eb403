// The Mini App that each person has open.
import { signal } from "@preact/signals";
import { writeStored } from "../../src/ui/device/storage";
import type { Launched, Prepared } from "../protocol.gen";
import { toast } from "../state/panes";
import { stored } from "../state/stored";
import { world } from "../state/world";
import { texts } from "./texts";

export type Download = { about: "download"; url: string; name: string };
export type Sharing = { about: "sharing"; prepared: string; offer: Prepared };
/** What the app has asked its person. */
type Question = { about: "writing" } | Download | Sharing;

let launches = 0;

export class OpenApp {
  /** Each launch gets a fresh frame. */
  readonly key = ++launches;
  readonly minimised = signal(false);
  readonly hasBackButton = signal(false);
  readonly headerColour = signal<string | null>(null);
  readonly question = signal<Question | null>(null);
  frame: HTMLIFrameElement | null = null;

  constructor(
    readonly person: number,
    readonly chat: number,
    readonly launched: Launched,
  ) {}

  send(eventType: string, eventData: object = {}): void {
    const event = JSON.stringify({ eventType, eventData });
    this.frame?.contentWindow?.postMessage(event, location.origin);
  }

  /** Closes the question, and tells the app what came of it. */
  answer(eventType: string, eventData?: object): void {
    this.question.value = null;
    this.send(eventType, eventData);
  }
}

export const apps = signal<Partial<Record<number, OpenApp>>>({});

export function openApp(person: number, chat: number, launched: Launched): void {
  apps.value = { ...apps.value, [person]: new OpenApp(person, chat, launched) };
}

export function minimiseApp(person: number): void {
  const app = apps.value[person];
  if (app) app.minimised.value = true;
}

export function closeApp(person: number): void {
  apps.value = { ...apps.value, [person]: undefined };
}

// A demo that starts again refuses old launch data, and has forgotten who let the bot write.
const run = stored("phoneRun", "");
world.subscribe((state) => {
  if (!state || state.run === run.value) return;
  run.value = state.run;
  for (const { id } of state.people) {
    if (apps.value[id]) toast(id, texts().restarted);
    writeStored(`sedma.askedToWrite.${id}`, null);
  }
  apps.value = {};
});
