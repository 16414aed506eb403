import { LANGUAGE_NAMES, type Language } from "../../i18n";
import { t } from "../../i18n/lazy/bot";
import type { CallKind, SettingsRequest } from "../../net/protocol";
import { Button } from "../../ui/controls/Button";
import { Choice } from "../../ui/controls/Choice";
import { Toggle } from "../../ui/controls/Switch";
import { Sheet } from "../../ui/layout/Sheet";
import { attempt } from "../../ui/notice";
import { askToWrite, botSettings } from "./reach";
import { Unreachable } from "./Unreachable";

const AS_THE_APP = "app";

/** Which calls the bot makes, and in what language. It shows what the server has stored. */
export function BotSheet({ onClose }: { onClose: () => void }) {
  const { bot: text, settings: words } = t();
  const settings = botSettings.value;
  return (
    <Sheet title={words.bot} onClose={onClose}>
      <Unreachable />
      <p class="hint">{text.about}</p>
      {settings ? (
        <>
          <div class="switches">
            {(Object.entries(text.kinds) as [CallKind, string][]).map(([kind, label]) => (
              <Toggle
                key={kind}
                label={label}
                on={settings.calls[kind] !== false}
                onChange={(on) => choose(kind, on)}
              />
            ))}
          </div>
          <Choice<Language | typeof AS_THE_APP>
            legend={text.language}
            options={[AS_THE_APP, ...(Object.keys(LANGUAGE_NAMES) as Language[])]}
            value={settings.language ?? AS_THE_APP}
            label={(code) =>
              code === AS_THE_APP ? text.automatic : <bdi lang={code}>{LANGUAGE_NAMES[code]}</bdi>
            }
            onChange={(code) => change({ language: code === AS_THE_APP ? null : code })}
          />
        </>
      ) : (
        <p role="status">{t().loading}</p>
      )}
      <Button onClick={onClose}>{words.done}</Button>
    </Sheet>
  );
}

function choose(kind: CallKind, on: boolean): void {
  if (on) askToWrite({ again: true });
  change({ calls: { [kind]: on } });
}

async function change(part: Omit<SettingsRequest, "type">): Promise<void> {
  const stored = await attempt({ type: "settings", ...part });
  // Drawing again puts back a radio button that the browser has already moved.
  if (!stored && botSettings.value) botSettings.value = { ...botSettings.value };
}
