export { Rules as Lesson } from "./Rules";
