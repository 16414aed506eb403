import { LANGUAGE_NAMES, type Language, language, t } from "../../i18n";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Switch } from "../../ui/controls/Switch";
import { preference } from "../../ui/device/preferences";
import { sounds } from "../../ui/device/sound";
import { Sheet } from "../../ui/layout/Sheet";
import { speak } from "./language";

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const text = t().settings;
  return (
    <Sheet title={text.title} onClose={onClose}>
      <Choice
        legend={text.language}
        options={Object.keys(LANGUAGE_NAMES) as Language[]}
        value={language.value}
        label={(code) => <bdi lang={code}>{LANGUAGE_NAMES[code]}</bdi>}
        onChange={speak}
      />
      <Switch label={text.sounds} hint={text.soundsHint} on={sounds} />
      <Switch label={text.hints} hint={text.hintsHint} on={preference("hints", true)} />
      <Button onClick={onClose}>{text.done}</Button>
    </Sheet>
  );
}
