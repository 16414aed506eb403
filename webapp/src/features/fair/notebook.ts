// A witness's notes outlive a reload. With storage blocked, they last while the table is open.
import type { Notes } from "./witness";

const KEY = "sedma.v1.fair";
const TABLES = 30;

type Page = [name: string, notes: Notes];

export function readNotes(name: string): Notes {
  return pages().find(([other]) => other === name)?.[1] ?? {};
}

export function writeNotes(name: string, notes: Notes): void {
  store([[name, notes], ...pages().filter(([other]) => other !== name)]);
}

export function dropNotes(prefix: string): void {
  store(pages().filter(([name]) => !name.startsWith(prefix)));
}

function pages(): Page[] {
  try {
    const stored: Page[] = JSON.parse(localStorage.getItem(KEY) ?? "[]");
    return stored.filter(([name, notes]) => typeof name === "string" && isObject(notes));
  } catch {
    return [];
  }
}

function isObject(notes: Notes): boolean {
  return notes instanceof Object && Object.values(notes).every((deal) => deal instanceof Object);
}

function store(latestFirst: Page[]): void {
  try {
    localStorage.setItem(KEY, JSON.stringify(latestFirst.slice(0, TABLES)));
  } catch {
    // Storage is blocked or full.
  }
}
