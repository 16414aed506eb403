import { t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Sheet } from "../../ui/layout/Sheet";
import { PlayersChoice } from "../seat/PlayersChoice";
import { LevelChoice } from "./LevelChoice";
import { Stairs } from "./Stairs";
import {
  chooseOpponent,
  chooseSize,
  describeStanding,
  OPPONENTS,
  opponent,
  playComputer,
  size,
  standing,
} from "./state";

export function ComputerSheet({ onClose }: { onClose: () => void }) {
  const { computer: text, home, back } = t();
  const onLadder = opponent.value === "ladder";
  const resumes = onLadder && standing.value?.under_way;
  return (
    <Sheet title={home.playComputer} onClose={onClose}>
      <Choice
        legend={text.opponent}
        options={OPPONENTS}
        value={opponent.value}
        label={(each) => text.opponents[each]}
        onChange={chooseOpponent}
      />
      {onLadder ? <Standing /> : <LevelChoice legend={text.level} />}
      {resumes ? (
        <p>{text.underWay}</p>
      ) : (
        <PlayersChoice value={size.value} onChange={chooseSize} />
      )}
      <Button onClick={playComputer}>{resumes ? text.resume : text.play}</Button>
      <Button kind="plain" onClick={onClose}>
        {back}
      </Button>
    </Sheet>
  );
}

function Standing() {
  const now = standing.value;
  return (
    <div class="ladder">
      {now && <Stairs {...now} />}
      {now && <strong>{describeStanding(now)}</strong>}
      <p class="hint">{t().computer.ladderHint}</p>
    </div>
  );
}
