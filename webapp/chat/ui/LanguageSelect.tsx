import "./ui.css";
import { LANGUAGE_NAMES, type Language } from "../i18n";

interface Props {
  label: string;
  value: string;
  onChange: (language: Language) => void;
}

export function LanguageSelect({ label, value, onChange }: Props) {
  return (
    <select
      class="language"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Language)}
    >
      {Object.entries(LANGUAGE_NAMES).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
