import { t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Sheet } from "../../ui/layout/Sheet";
import { LevelChoice } from "./LevelChoice";
import { chooseSize, playComputer, SIZES, size } from "./state";

export function ComputerSheet({ onClose }: { onClose: () => void }) {
  const { computer: text, home, setup, back } = t();
  return (
    <Sheet title={home.playComputer} onClose={onClose}>
      <LevelChoice legend={text.level} />
      <Choice
        legend={setup.players}
        options={SIZES}
        value={size.value}
        hint={setup.playersHints[size.value - 2] ?? ""}
        onChange={chooseSize}
      />
      <Button onClick={playComputer}>{text.play}</Button>
      <Button kind="plain" onClick={onClose}>
        {back}
      </Button>
    </Sheet>
  );
}
