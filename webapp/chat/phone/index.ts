export { follow } from "./links";
export { Phone } from "./Phone";
