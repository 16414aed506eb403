import { t } from "../../i18n";
import { connection } from "../../net/server";
import { Button } from "../controls/Button";
import { Sheet } from "./Sheet";

interface Props {
  question: string;
  consequence: string;
  action: string;
  /** In place of "Cancel". */
  dismissal?: string;
  /** It sends no request, so it works offline too. */
  local?: boolean;
  onConfirm: () => void;
  onClose: () => void;
}

/** Asks before a request that costs the user something. */
export function Confirm(props: Props) {
  const { question, consequence, action, dismissal, local, onConfirm, onClose } = props;
  function confirm() {
    onConfirm();
    onClose();
  }
  return (
    <Sheet title={question} onClose={onClose}>
      <p>{consequence}</p>
      <Button kind="danger" disabled={!local && !connection.online.value} onClick={confirm}>
        {action}
      </Button>
      <Button kind="plain" onClick={onClose}>
        {dismissal ?? t().cancel}
      </Button>
    </Sheet>
  );
}
