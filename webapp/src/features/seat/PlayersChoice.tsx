import { t } from "../../i18n";
import { Choice } from "../../ui/controls/Choice";

export const SIZES = [2, 3, 4] as const;

interface Props {
  value: number;
  hint?: string;
  onChange: (players: number) => void;
}

export function PlayersChoice(props: Props) {
  const { players, playersHints } = t().setup;
  const hint = playersHints[props.value - 2] ?? "";
  return <Choice legend={players} options={SIZES} hint={hint} {...props} />;
}
