import { useState } from "preact/hooks";
import { t } from "../../i18n";
import { readCode, readLink } from "../../net/codes";
import { Button } from "../../ui/controls/Button";
import { Panel } from "../../ui/layout/Page";
import { followScreenLink } from "../calls/links";
import { followEveningLink } from "../evening/state";
import { joinTable } from "../seat/state";
import { typedCode } from "./state";

export function JoinByCode() {
  const text = t().home;
  const typed = typedCode.value;
  const [refused, refuse] = useState<string | null>(null);

  function submit(event: Event): void {
    event.preventDefault();
    if (followEveningLink(typed) || followScreenLink(readLink(typed) ?? "")) return;
    const code = readCode(typed);
    if (code) joinTable(code);
    else refuse(typed);
  }

  return (
    <Panel title={text.haveCode}>
      <form class="field-row" onSubmit={submit}>
        <input
          value={typed}
          onInput={(event) => {
            typedCode.value = event.currentTarget.value;
          }}
          aria-label={text.code}
          aria-invalid={refused === typed}
          placeholder={text.code}
          autocapitalize="characters"
          autocomplete="off"
          autocorrect="off"
          spellcheck={false}
          enterkeyhint="go"
        />
        <Button kind={typed.trim() ? "primary" : "plain"} type="submit" disabled={!typed.trim()}>
          {text.join}
        </Button>
      </form>
      {refused === typed && (
        <p class="hint" role="alert">
          {text.notACode}
        </p>
      )}
    </Panel>
  );
}
