import { t } from "../../i18n";
import { Choice } from "../../ui/controls/Choice";
import { chooseLevel, LEVELS, level } from "./state";

export function LevelChoice({ legend }: { legend: string }) {
  const text = t().computer;
  return (
    <Choice
      legend={legend}
      options={LEVELS}
      value={level.value}
      label={(each) => text.levels[each]}
      hint={text.levelHints[level.value]}
      onChange={chooseLevel}
    />
  );
}
