import "./App.css";
import { LANGUAGE_NAMES, language, t } from "../i18n";
import { Pane } from "../pane/Pane";
import { online } from "../state/connection";
import { covered, shown } from "../state/panes";
import { dark, switchTheme } from "../state/theme";
import { people } from "../state/world";
import { IconButton } from "../ui/Icon";
import { LanguageSelect } from "../ui/LanguageSelect";
import { Guide } from "./Guide";
import { People } from "./People";

export function App() {
  const playing = shown.value.some((person) => covered.value[person]);
  return (
    <div class={playing ? "page playing" : "page"}>
      <div class="sidebar">
        <header class="masthead">
          <h1>{t().title}</h1>
          <p>
            <b>{t().simulation}</b> <span>{t().whatIsReal}</span>
          </p>
          <LanguageSelect
            label={t().pageLanguage}
            names={LANGUAGE_NAMES}
            value={language.value}
            onChange={(chosen) => {
              language.value = chosen;
            }}
          />
          <IconButton
            icon={dark.value ? "sun" : "moon"}
            label={dark.value ? t().lightTheme : t().darkTheme}
            onClick={switchTheme}
          />
        </header>
        <People />
        <Guide />
      </div>
      <main>
        <p class="connecting" role="status">
          {!online.value && t().connecting}
        </p>
        <div class="panes">
          {people.value.map((person) => (
            <Pane key={person.id} person={person} />
          ))}
        </div>
      </main>
    </div>
  );
}
