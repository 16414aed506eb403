import { t } from "../../i18n";
import { Choice } from "../../ui/controls/Choice";

export const SIZES = [2, 3, 4] as const;

export function PlayersChoice(props: { value: number; onChange: (players: number) => void }) {
  const { players, playersHints } = t().setup;
  const hint = playersHints[props.value - 2] ?? "";
  return <Choice legend={players} options={SIZES} hint={hint} {...props} />;
}
