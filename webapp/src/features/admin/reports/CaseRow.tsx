import { language } from "../../../i18n";
import { t } from "../../../i18n/lazy/admin/reports";
import type { Case, LoggedDecision } from "../../../net/protocol";
import { Button } from "../../../ui/controls/Button";
import { dayAndTime } from "../../../ui/text/dayAndTime";
import { isolated } from "../../../ui/text/isolated";

type Action = LoggedDecision["action"];
export type Decide = (player: string, action: Action, name: string) => void;

/** One player: what was reported, how they stand, and what can be done or undone. */
export function CaseRow({ about, decide }: { about: Case; decide: Decide }) {
  const text = t().adminReports;
  const { player, reported, name_hidden, kept_out, until } = about;
  const name = about.name ?? text.id(player);
  const actions: Action[] = [
    name_hidden ? "show_name" : "hide_name",
    kept_out ? "let_in" : "keep_out",
  ];
  if (reported.length > 0) actions.push("dismiss");
  const facts = [
    about.name === null ? text.forgotten : text.id(player),
    name_hidden && text.done.hide_name,
    kept_out && text.done.keep_out,
    until && text.until(new Date(until).toLocaleDateString(language.value)),
  ];
  return (
    <li class="case">
      <h3>
        <bdi>{name}</bdi>
      </h3>
      {reported.map((each) => (
        <p key={each.name}>
          {each.name !== name && `${text.formerName(isolated(each.name))} `}
          {text.times(each.reports, dayAndTime(each.last_at))}
        </p>
      ))}
      <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      <div class="case-actions">
        {actions.map((action, place) => (
          <Button
            key={place}
            kind="small"
            label={`${text.actions[action]}: ${isolated(name)}`}
            onClick={() => decide(player, action, name)}
          >
            {text.actions[action]}
          </Button>
        ))}
      </div>
    </li>
  );
}
