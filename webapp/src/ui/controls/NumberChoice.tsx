import { t } from "../../i18n";
import { Choice } from "./Choice";

interface Props {
  legend: string;
  usual: readonly number[];
  most: number;
  value: number;
  hint?: string;
  onChange: (value: number) => void;
}

/** A usual number takes one tap. The last button opens the device's own list of all from 1. */
export function NumberChoice({ usual, most, ...choice }: Props) {
  const { value, onChange } = choice;
  const unusual = !usual.includes(value);
  return (
    <Choice options={usual} {...choice}>
      <label>
        <select
          aria-label={t().otherNumber.label}
          data-chosen={unusual}
          value={value}
          onChange={(event) => onChange(Number(event.currentTarget.value))}
        >
          {Array.from({ length: most }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </select>
        <span aria-hidden="true">{unusual ? `${value}\u00a0▾` : t().otherNumber.short}</span>
      </label>
    </Choice>
  );
}
