import { LANGUAGE_NAMES, t } from "../i18n";
import type { Person } from "../protocol.gen";
import { attempt } from "../state/panes";
import { Dialog } from "../ui/Dialog";
import { LanguageSelect } from "../ui/LanguageSelect";
import { Switch } from "../ui/Switch";

export function Settings({ person, onClose }: { person: Person; onClose: () => void }) {
  const texts = t().person;
  return (
    <Dialog title={texts.settings(person.name)} onClose={onClose}>
      <div class="setting">
        <span>
          {texts.language}
          <small>{texts.languageHint}</small>
        </span>
        <LanguageSelect
          label={texts.language}
          names={{ ...LANGUAGE_NAMES, de: texts.german }}
          value={person.language}
          onChange={(language) => attempt({ type: "set_language", person: person.id, language })}
        />
      </div>
      <Switch
        label={texts.selfPlay}
        hint={texts.selfPlayHint}
        on={person.self_playing}
        onChange={(on) => attempt({ type: "self_play", person: person.id, on })}
      />
      {(person.may_write || person.blocked) && (
        <Switch
          label={texts.block}
          hint={texts.blockHint}
          on={person.blocked}
          onChange={(blocked) => attempt({ type: "block", person: person.id, blocked })}
        />
      )}
      <button type="button" class="button" onClick={onClose}>
        {t().close}
      </button>
    </Dialog>
  );
}
