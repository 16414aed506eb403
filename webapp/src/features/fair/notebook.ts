// A witness's notes outlive a reload. With storage blocked, they last while the table is open.
import { readStored, writeStored } from "../../ui/device/storage";
import type { Notes } from "./witness";

const KEY = "sedma.v1.fair";
const TABLES = 30;

type Page = [name: string, notes: Notes];

export function readNotes(name: string): Notes {
  return pages().find(([other]) => other === name)?.[1] ?? {};
}

export function writeNotes(name: string, notes: Notes): void {
  const others = pages().filter(([other]) => other !== name);
  writeStored(KEY, [[name, notes], ...others].slice(0, TABLES));
}

export function dropNotes(prefix: string): void {
  const others = pages().filter(([name]) => !name.startsWith(prefix));
  writeStored(KEY, others);
}

function pages(): Page[] {
  const stored = readStored(KEY);
  return Array.isArray(stored) ? stored.filter(isPage) : [];
}

function isPage(page: unknown): page is Page {
  const [name, notes] = Array.isArray(page) ? page : [];
  const isObject = (value: unknown) => value instanceof Object;
  return typeof name === "string" && isObject(notes) && Object.values(notes).every(isObject);
}
