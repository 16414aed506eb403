import "./Comment.lazy.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../i18n";
import type { Decision, ReplayAnswer, Step } from "../../../net/protocol";
import { nameInText } from "../../../table/seating";
import { Button } from "../../../ui/controls/Button";
import { originIn, tryAgain } from "../practice/state";
import { asTold, decimal, describeReason, describeStep, moveName } from "../words";
import { progress, switchTo, trouble } from "./state";

interface CommentProps {
  title: string;
  detail?: string;
  tone?: "good" | "bad";
  action?: ComponentChildren;
  children?: ComponentChildren;
}

function Comment({ title, detail, tone, action, children }: CommentProps) {
  return (
    <>
      <div class="comment-head">
        <h2 data-tone={tone}>
          {title} {detail && <small class="cut">{detail}</small>}
        </h2>
        {action}
      </div>
      {children}
    </>
  );
}

function NextDeal({ replay, kind }: { replay: ReplayAnswer; kind: "primary" | "plain" }) {
  const { deal, seat, scores } = replay;
  if (deal + 1 === scores.length) return null;
  return (
    <Button kind={kind} onClick={() => switchTo(deal + 1, seat)}>
      {t().result.nextDeal}
    </Button>
  );
}

/** How the deal's review came out, or why there is none yet. */
export function Overview({ replay }: { replay: ReplayAnswer }) {
  const text = t().coach;
  const review = progress.value?.review;
  const next = <NextDeal replay={replay} kind="plain" />;
  if (!review) {
    const failed = trouble.value === "review";
    return (
      <Comment title={text.title} action={next}>
        <p>{failed ? text.notReviewed : text.basis}</p>
      </Comment>
    );
  }
  const { decisions } = review;
  const mistakes = decisions.filter(({ mistake }) => mistake).length;
  if (!decisions.length) return <Comment title={text.noDecisions} action={next} />;
  return (
    <Comment
      title={text.mistakes(mistakes, decisions.length)}
      tone={mistakes ? undefined : "good"}
      action={next}
    >
      <p>
        {text.basis} {mistakes > 0 && text.tapCostliest}
      </p>
    </Comment>
  );
}

interface Props {
  replay: ReplayAnswer;
  step: Step;
  index: number;
  decision: Decision | undefined;
}

/** What has just happened at a step, and the verdict on the decision that the seat then made. */
export function StepComment({ replay, step, index, decision }: Props) {
  const lines = describeStep(replay, index);
  const happened = lines.map((line) => (line.endsWith(".") ? line : `${line}.`)).join(" ");
  if (index === replay.steps.length - 1)
    return <End replay={replay} step={step} happened={happened} />;

  const view = asTold(replay, step);
  const toMove = view.deal?.to_move ?? replay.seat;
  const again = toMove === replay.seat && step.view.legal.length > 1 && (
    <Button
      kind={decision?.mistake ? "primary" : "plain"}
      onClick={() => tryAgain(originIn(replay, index))}
    >
      {t().coach.tryAgain}
    </Button>
  );
  if (decision) return <Verdict decision={decision} happened={happened} action={again} />;
  const turn =
    toMove === view.seat ? t().home.yourTurn : t().table.waitingFor(nameInText(view, toMove));
  return (
    <Comment title={turn} action={again}>
      <p>{happened}</p>
    </Comment>
  );
}

function Verdict(props: { decision: Decision; happened: string; action: ComponentChildren }) {
  const text = t().coach;
  const { played, best, mistake, loss, reason } = props.decision;
  const made = `${text.played}: ${moveName(played)}.`;
  const sound = played === best ? text.best : text.sound;
  return (
    <>
      <p class="unseen">{props.happened}</p>
      <Comment
        title={mistake ? text.mistake : sound}
        detail={mistake ? text.cost(decimal(loss)) : moveName(played)}
        tone={mistake ? "bad" : "good"}
        action={props.action}
      >
        {mistake ? (
          <p>
            {/* A card says so itself, in the hand. */}
            <span class={played === "pass" || played === "burn" ? undefined : "unseen"}>
              {made}{" "}
            </span>
            <b>{`${text.better}: ${moveName(best)}.`}</b> {describeReason(reason)}
          </p>
        ) : (
          <p>{text.noDifference}</p>
        )}
      </Comment>
    </>
  );
}

function End({ replay, step, happened }: { replay: ReplayAnswer; step: Step; happened: string }) {
  const view = asTold(replay, step);
  const result = view.deal?.result;
  if (!result) {
    return (
      <Comment title={t().coach.unfinished}>
        <p>
          {happened} {t().coach.cutShort}
        </p>
      </Comment>
    );
  }
  const winners = result.winners.map((seat) => nameInText(view, seat)).join(", ");
  return (
    <Comment
      title={t().coach.dealOver}
      detail={t().coach.wonBy(winners)}
      action={<NextDeal replay={replay} kind="primary" />}
    >
      <p>
        {happened} {t().result.reasons[result.reason]}
      </p>
    </Comment>
  );
}
