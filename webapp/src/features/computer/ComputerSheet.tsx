import { t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { Sheet } from "../../ui/layout/Sheet";
import { PlayersChoice } from "../seat/PlayersChoice";
import { LevelChoice } from "./LevelChoice";
import { chooseSize, playComputer, size } from "./state";

export function ComputerSheet({ onClose }: { onClose: () => void }) {
  const { computer: text, home, back } = t();
  return (
    <Sheet title={home.playComputer} onClose={onClose}>
      <LevelChoice legend={text.level} />
      <PlayersChoice value={size.value} onChange={chooseSize} />
      <Button onClick={playComputer}>{text.play}</Button>
      <Button kind="plain" onClick={onClose}>
        {back}
      </Button>
    </Sheet>
  );
}
