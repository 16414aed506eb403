import "./phone.css";
import { useEffect, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { dark } from "../state/theme";
import { bot, personById } from "../state/world";
import { Icon, IconButton } from "../ui/Icon";
import { apps, closeApp, type OpenApp } from "./apps";
import { addressOf, hear, sendTheme, sendViewport } from "./bridge";
import { Questions } from "./Questions";
import { texts } from "./texts";

// What Telegram's web clients allow, less new windows: nothing here leads out of the demo.
const SANDBOX = "allow-scripts allow-same-origin allow-forms allow-modals";

interface Props {
  person: number;
  /** Whether this person's pane is on the screen. If not, their phone is in their pocket. */
  active: boolean;
  /** Told whether the app hides the chat. */
  covers: (covered: boolean) => void;
}

/** A person's Mini App, over their chat or minimised below it. */
export function Phone({ person, active, covers }: Props) {
  const app = apps.value[person];
  const covering = Boolean(app && !app.minimised.value);
  useLayoutEffect(() => covers(covering), [covering]);
  return app ? <AppWindow key={app.key} app={app} inSight={active && covering} /> : null;
}

function AppWindow({ app, inSight }: { app: OpenApp; inSight: boolean }) {
  const text = texts();
  const owner = personById(app.person)?.name ?? "";
  const minimised = app.minimised.value;
  const colour = app.headerColour.value;
  const address = useMemo(() => addressOf(app), [app]);
  const frame = useRef<HTMLIFrameElement>(null);
  const restore = useRef<HTMLButtonElement>(null);

  useLayoutEffect(() => {
    app.frame = frame.current;
    const listen = (event: MessageEvent) => hear(app, event);
    const sizes = new ResizeObserver(() => sendViewport(app));
    addEventListener("message", listen);
    if (app.frame) sizes.observe(app.frame);
    return () => {
      removeEventListener("message", listen);
      sizes.disconnect();
    };
  }, [app]);

  const sendVisibility = () => app.send("visibility_changed", { is_visible: inSight });
  useLayoutEffect(sendVisibility, [inSight]);
  useEffect(() => sendTheme(app), [dark.value]);
  // Early, so that a text box which asks for the focus at the same time keeps it.
  useLayoutEffect(() => (minimised ? restore : frame).current?.focus(), [minimised]);

  const close = <IconButton icon="close" label={text.close} onClick={() => closeApp(app.person)} />;
  const minimise = (wanted: boolean) => () => {
    app.minimised.value = wanted;
  };
  return (
    <>
      <div class={minimised ? "phone minimised" : "phone"} inert={minimised}>
        <div class="phone-screen">
          <div
            class="phone-header"
            style={colour ? { background: colour, color: inkOn(colour) } : undefined}
          >
            {app.hasBackButton.value && (
              <IconButton
                icon="back"
                label={text.back}
                onClick={() => app.send("back_button_pressed")}
              />
            )}
            <strong class="clipped">
              {bot.value.name} <small>· {owner}</small>
            </strong>
            <IconButton icon="down" label={text.minimise} onClick={minimise(true)} />
            {close}
          </div>
          <iframe
            ref={frame}
            title={text.frame(owner)}
            src={address}
            sandbox={SANDBOX}
            onLoad={() => inSight || sendVisibility()}
          />
        </div>
        {!minimised && <Questions app={app} />}
      </div>
      {minimised && (
        <div class="phone-bar">
          <button type="button" ref={restore} onClick={minimise(false)}>
            <Icon name="app" />
            {text.restore}
          </button>
          {close}
        </div>
      )}
    </>
  );
}

/** Black or white, whichever shows on this `#rrggbb`. */
function inkOn(colour: string): string {
  const green = Number.parseInt(colour.slice(3, 5), 16);
  return green > 140 ? "#1f1c17" : "#fff";
}
