// The ways to the sheet on which a name is reported.
import { useState } from "preact/hooks";
import { t } from "../../../i18n";
import type { View } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { lazy } from "../../../ui/layout/lazy";
import type { Reportable } from "./reportable";

export const ReportSheet = lazy(async () => (await import("./ReportSheet")).ReportSheet);

/** The other people at a table who have a name. */
export function reportableAt({ table, seat: own, seats }: View): Reportable[] {
  return seats.flatMap((one, seat) =>
    one?.name && seat !== own ? { name: one.name, person: { table, seat } } : [],
  );
}

/** For a page that lists these people. With nobody to report, it has no button. */
export function useReporting(listed: { name: string; person: string; you?: boolean }[]) {
  const [open, setOpen] = useState(false);
  const others = listed.filter(({ name, you }) => name && !you);
  const people = [...new Map(others.map((one) => [one.person, one])).values()];
  return {
    button: people.length > 0 && (
      <Button kind="plain" onClick={() => setOpen(true)}>
        {t().people.report}
      </Button>
    ),
    sheet: open && <ReportSheet people={people} onClose={() => setOpen(false)} />,
  };
}
