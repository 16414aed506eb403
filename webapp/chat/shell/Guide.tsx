import "./Guide.css";
import { effect } from "@preact/signals";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { closeApp, minimiseApp } from "../phone/apps";
import { attempt, editDraft, setDraft, showChat, shown, showPerson } from "../state/panes";
import { done, namedIn, offersSeat, STEPS, type Step } from "../state/progress";
import { wide } from "../state/theme";
import { bot, group, people } from "../state/world";
import { Icon } from "../ui/Icon";

// Enough for two tables, with regulars left over to come late.
const AT_AN_EVENING = 6;

/** Beside the chats on a wide screen. On a narrow one it folds into a line with the next step. */
export function Guide() {
  const [unfolded, setUnfolded] = useState(false);
  const [chosen, setChosen] = useState<{ step: Step; ticks: number }>();
  const ticks = done.value.length;
  const next = STEPS.find((step) => !done.value.includes(step));
  const explained = chosen?.ticks === ticks ? chosen.step : next;
  const texts = t().guide;
  const count = <span class="guide-count">{`${ticks}/${STEPS.length}`}</span>;
  return (
    <aside class="guide" aria-label={texts.title}>
      {wide.value ? (
        <h2>
          {texts.title} {count}
        </h2>
      ) : (
        <button
          type="button"
          class="guide-line"
          aria-expanded={unfolded}
          onClick={() => setUnfolded(!unfolded)}
        >
          <span class="spoken">{texts.title}</span> {count}{" "}
          <span class="clipped">{next ? texts[next].title : texts.allDone}</span>
          <Icon name="down" />
        </button>
      )}
      <ol hidden={!wide.value && !unfolded}>
        {STEPS.map((step, index) => (
          <li
            key={step}
            class={[done.value.includes(step) && "done", step === explained && "explained"]
              .filter(Boolean)
              .join(" ")}
          >
            <button
              type="button"
              class="step"
              aria-expanded={step === explained}
              onClick={() => setChosen({ step, ticks })}
            >
              {done.value.includes(step) ? (
                <span class="step-mark" role="img" aria-label={texts.done}>
                  <Icon name="check" />
                </span>
              ) : (
                <span class="step-mark">{index + 1}</span>
              )}
              {texts[step].title}
            </button>
            {step === explained && (
              <div class="step-help">
                <p>{texts[step].how}</p>
                <button
                  type="button"
                  class="button primary"
                  onClick={() => {
                    setUnfolded(false);
                    prepare(step);
                  }}
                >
                  {texts[step].action}
                </button>
              </div>
            )}
          </li>
        ))}
      </ol>
    </aside>
  );
}

function turnTo(person: number, chat: number): void {
  minimiseApp(person);
  showChat(person, chat);
}

function typeFor(person: number, chat: number, text: string): void {
  minimiseApp(person);
  setDraft(person, chat, text);
}

/** If nobody else has written yet, one of them does, so that there is a message to reply to. */
function prepareChallenge(me: number, others: number[], chat: number): void {
  const latest = () => group.value?.messages.filter(({ sender }) => others.includes(sender)).pop();
  const [person] = others;
  if (person === undefined) return;
  if (!latest()) attempt({ type: "say", person, chat, text: t().guide.smallTalk });
  const stop = effect(() => {
    const message = latest();
    if (!message) return;
    queueMicrotask(() => {
      stop();
      typeFor(me, chat, "/play");
      editDraft(me, chat, { replyTo: message.id });
    });
  });
}

function leaveToThemselves(others: number[]): void {
  for (const person of others) {
    closeApp(person); // Or its cards would be played under the visitor's fingers.
    attempt({ type: "self_play", person, on: true });
  }
}

/** Sets the scene for a step. The step itself is left to the visitor. */
function prepare(step: Step): void {
  const [me] = shown.value;
  if (me === undefined || !group.value) return;
  const { id: chat, messages } = group.value;
  const everyone = new Set([...shown.value, ...people.value.map(({ id }) => id)]);
  const others = [...everyone].filter((id) => id !== me);
  switch (step) {
    case "play":
      typeFor(me, chat, "/play");
      break;
    case "join": {
      const seated = messages.filter(offersSeat).slice(-1).flatMap(namedIn);
      const guest = [...others, me].find((id) => !seated.includes(id)) ?? me;
      showPerson(guest);
      turnTo(guest, chat);
      break;
    }
    case "open":
      for (const person of shown.value) turnTo(person, chat);
      break;
    case "quick":
      for (const person of [...others.slice(0, 1), me]) typeFor(person, chat, "/quick");
      break;
    case "challenge":
      prepareChallenge(me, others, chat);
      break;
    case "inline":
      typeFor(me, chat, `@${bot.value.username} `);
      break;
    case "four":
      leaveToThemselves(others);
      typeFor(me, chat, "/play 4");
      break;
    case "evening":
      leaveToThemselves(others);
      for (let present = everyone.size; present < AT_AN_EVENING; present++) {
        attempt({ type: "bring_regular", person: me });
      }
      typeFor(me, chat, "/evening");
  }
}
