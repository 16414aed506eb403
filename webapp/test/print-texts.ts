// The browser scenes find their buttons by these, in any language.
import { TEXTS } from "./texts";

console.log(JSON.stringify(TEXTS));
