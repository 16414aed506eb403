type Forms = { one: string; few?: string; other: string };

/** Picks the form that suits a count in this language, and puts the count in place of `#`. */
export function pluralsOf(language: string): (count: number, forms: Forms) => string {
  const rules = new Intl.PluralRules(language);
  return (count, forms) =>
    (forms[rules.select(count) as keyof Forms] ?? forms.other).replace("#", String(count));
}
