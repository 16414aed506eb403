import "./ui.css";

interface Props<Code extends string> {
  label: string;
  names: Record<Code, string>;
  value: Code;
  onChange: (language: Code) => void;
}

export function LanguageSelect<Code extends string>({
  label,
  names,
  value,
  onChange,
}: Props<Code>) {
  return (
    <select
      class="language"
      aria-label={label}
      value={value}
      onChange={({ currentTarget }) => onChange(currentTarget.value as Code)}
    >
      {Object.entries<string>(names).map(([code, name]) => (
        <option key={code} value={code} lang={code}>
          {name}
        </option>
      ))}
    </select>
  );
}
