// The browser scenes find their buttons by these, in any language.
import { CATALOGUES } from "../src/i18n";

console.log(JSON.stringify(CATALOGUES));
