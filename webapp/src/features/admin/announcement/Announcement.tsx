import "./Announcement.css";
import { language, t } from "../../../i18n";
import { IconButton } from "../../../ui/controls/Icon";
import { preference } from "../../../ui/device/preferences";
import { announced } from "./state";

// Czechs and Slovaks read each other's language more easily than English.
const NEXT_BEST = { cs: ["sk", "en"], sk: ["cs", "en"], en: ["cs", "sk"] } as const;

const closed = preference("closedAnnouncement", 0);

/** On any screen, until the user closes it. */
export function Announcement() {
  const shown = announced.value;
  if (!shown || shown.posted_at === closed.value) return null;
  const lang = [language.value, ...NEXT_BEST[language.value]].find((each) => shown.texts[each]);
  const close = () => {
    closed.value = shown.posted_at;
  };
  return (
    <section class="announcement" aria-label={t().announcement}>
      <span lang={lang}>{lang && shown.texts[lang]}</span>
      <IconButton icon="close" label={t().close} onClick={close} />
    </section>
  );
}
