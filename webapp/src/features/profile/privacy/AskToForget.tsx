import { t } from "../../../i18n";
import { Confirm } from "../../../ui/layout/Confirm";
import { forgetMe } from "../state";

export function AskToForget({ onClose }: { onClose: () => void }) {
  const text = t().profile;
  return (
    <Confirm
      question={text.askForget}
      consequence={text.forgetting}
      action={text.forget}
      onConfirm={forgetMe}
      onClose={onClose}
    />
  );
}
