import "./Comment.lazy.css";
import type { ComponentChildren } from "preact";
import { t } from "../../../i18n/lazy/review";
import type { Decision, ReplayAnswer, Step, View } from "../../../net/protocol";
import { describeAwards } from "../../../table/result/story";
import { nameInText } from "../../../table/seating";
import { Button } from "../../../ui/controls/Button";
import { originIn, tryAgain } from "../practice/state";
import { reviews, stalled } from "../summary/reviews";
import { moveName } from "../words";
import { openDeal } from "./state";
import { asTold, decimal, describeReason, describeStep } from "./words";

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
          {title} {detail && <small>{detail}</small>}
        </h2>
        {action}
      </div>
      {children}
    </>
  );
}

function NextDeal({ replay, kind }: { replay: ReplayAnswer; kind: "primary" | "plain" }) {
  const { deal, scores } = replay;
  if (deal + 1 === scores.length) return null;
  return (
    <Button kind={kind} onClick={() => openDeal(deal + 1)}>
      {t().result.nextDeal}
    </Button>
  );
}

/** How the deal's review came out, or why there is none yet. */
export function Overview({ replay }: { replay: ReplayAnswer }) {
  const text = t().review;
  const review = reviews.value[replay.deal]?.review;
  const next = <NextDeal replay={replay} kind="plain" />;
  if (!review) {
    return (
      <Comment title={text.title} action={next}>
        <p>{stalled.value ? text.notReviewed : text.basis}</p>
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
  if (decision)
    return <Verdict decision={decision} view={view} happened={happened} action={again} />;
  const turn =
    toMove === view.seat ? t().home.yourTurn : t().table.waitingFor(nameInText(view, toMove));
  return (
    <Comment title={turn} action={again}>
      <p>{happened}</p>
    </Comment>
  );
}

interface VerdictProps {
  decision: Decision;
  view: View;
  happened: string;
  action: ComponentChildren;
}

function Verdict({ view, ...props }: VerdictProps) {
  const text = t().review;
  const { played, best, mistake, loss, reason } = props.decision;
  const made = `${text.played}: ${moveName(played, view)}.`;
  const sound = played === best ? text.best : text.sound;
  return (
    <>
      <p class="unseen">{props.happened}</p>
      <Comment
        title={mistake ? text.mistake : sound}
        detail={mistake ? text.cost(decimal(loss)) : moveName(played, view)}
        tone={mistake ? "bad" : "good"}
        action={props.action}
      >
        {mistake ? (
          <p>
            {/* A card says so itself, in the hand. */}
            <span class={played === "pass" || played === "burn" ? undefined : "unseen"}>
              {made}{" "}
            </span>
            <b>{`${text.better}: ${moveName(best, view)}.`}</b> {describeReason(reason, view)}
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
          {happened} {t().review.cutShort}
        </p>
      </Comment>
    );
  }
  const winners = result.winners.map((seat) => nameInText(view, seat)).join(", ");
  return (
    <Comment
      title={t().review.dealOver}
      detail={winners && t().review.wonBy(winners)}
      action={<NextDeal replay={replay} kind="primary" />}
    >
      <p>
        {happened} {describeAwards(view)}
      </p>
    </Comment>
  );
}
