import type { AtSeat } from "../../../net/protocol";

export interface Reportable {
  name: string;
  person: string | AtSeat;
}
