type Forms = { one: string; few?: string; other: string };

/** Picks the form that suits a count in this language, and puts the count in place of `#`. */
export function pluralsOf(language: string): (count: number, forms: Forms) => string {
  // Made at first use: loading the rules is slow on a phone, and the first screen has no counts.
  let rules: Intl.PluralRules | undefined;
  return (count, forms) => {
    rules ??= new Intl.PluralRules(language);
    return (forms[rules.select(count) as keyof Forms] ?? forms.other).replace("#", String(count));
  };
}
