import "./ChallengeButton.css";
import { t } from "../../i18n";
import type { ChallengeRequest } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { Icon } from "../../ui/controls/Icon";
import { isolated } from "../../ui/text/isolated";
import { Name } from "../../ui/text/Name";
import { challenge } from "../seat/state";

interface Props {
  person: ChallengeRequest["person"];
  name: string;
  /** Beside others, each button shows its name in place of the verb. */
  among?: boolean;
}

export function ChallengeButton({ person, name, among }: Props) {
  const text = t().people;
  return (
    <Button kind="small" label={text.challengeOf(isolated(name))} onClick={() => challenge(person)}>
      <span class="challenge">
        <Icon name="challenge" />
        {among ? (
          <bdi>
            <Name name={name} />
          </bdi>
        ) : (
          text.challenge
        )}
      </span>
    </Button>
  );
}
