import { LANGUAGE_NAMES, type Language, language, t } from "../i18n";
import { sounds } from "../sound";
import { speak } from "../state/language";
import { preference } from "../state/preferences";
import { Button } from "./Button";
import { Choice } from "./Choice";
import { Sheet } from "./Sheet";
import { Switch } from "./Switch";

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
