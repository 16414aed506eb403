import { useState } from "preact/hooks";
import { LANGUAGE_NAMES, type Language, language, t } from "../../i18n";
import { launch } from "../../telegram";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Switch } from "../../ui/controls/Switch";
import { openPolicy } from "../../ui/device/files";
import { preference } from "../../ui/device/preferences";
import { sounds } from "../../ui/device/sound";
import { lazy } from "../../ui/layout/lazy";
import { Sheet } from "../../ui/layout/Sheet";
import { fast } from "../seat/pace";
import { speak } from "./language";

const BotSheet = lazy(async () => (await import("./BotSheet")).BotSheet);

export function SettingsSheet({ onClose }: { onClose: () => void }) {
  const text = t().settings;
  const [atBot, goToBot] = useState(false);
  return (
    <>
      <Sheet title={text.title} onClose={onClose}>
        <Choice
          legend={text.language}
          options={Object.keys(LANGUAGE_NAMES) as Language[]}
          value={language.value}
          label={(code) => <bdi lang={code}>{LANGUAGE_NAMES[code]}</bdi>}
          onChange={speak}
        />
        <Switch label={text.fast} hint={text.fastHint} on={fast} />
        <Switch label={text.sounds} hint={text.soundsHint} on={sounds} />
        <Switch label={text.hints} hint={text.hintsHint} on={preference("hints", true)} />
        <div class="button-row">
          {launch.userId && (
            <Button kind="plain" onClick={() => goToBot(true)}>
              {text.bot}
            </Button>
          )}
          <Button kind="plain" onClick={openPolicy}>
            {text.privacy}
          </Button>
        </div>
        <Button onClick={onClose}>{text.done}</Button>
      </Sheet>
      {atBot && <BotSheet onClose={() => goToBot(false)} />}
    </>
  );
}
