import { useEffect, useState } from "preact/hooks";
import { t } from "../../i18n";
import type { View } from "../../net/protocol";
import { hasOtherPeople } from "../../table/seating";
import { feel } from "../../ui/device/feel";
import { Confirm } from "../../ui/layout/Confirm";
import { OVER_SHEETS } from "../../ui/navigation/focus";
import { isolated } from "../../ui/text/isolated";
import { shortened } from "../../ui/text/shortened";
import { findableHere, stopBeingFindable } from "../quick/crowd";
import { latest } from "../seat/state";
import { isOnTheClock, warningOfSteppingAway } from "../seat/warnings";
import { Banner } from "./Banner";
import { BoardsNotice } from "./BoardsNotice";
import { accept, type Call, call, drop, putAway } from "./state";

const FINDABLE_MS = 10_000;

/** A call, or else the news that the user can still be found. */
export function Banners() {
  const shown = call.value;
  const table = findableHere.value;
  const [toldAt, tell] = useState<string | null>(null);
  const [doubted, doubt] = useState<string | null>(null);
  const key = shown ? `${shown.subject} ${shown.kind} ${shown.opens}` : null;
  const atRisk = shown && matchAtRisk(shown);
  return (
    <>
      <BoardsNotice />
      <div class="banners" id={OVER_SHEETS} aria-live="polite" aria-atomic>
        {shown && (
          <CallBanner
            key={key}
            call={shown}
            onAccept={() => (atRisk ? doubt(key) : accept(shown))}
          />
        )}
        {!shown && table && table !== toldAt && <FindableBanner onRead={() => tell(table)} />}
      </div>
      {shown && atRisk && doubted === key && (
        <Confirm
          {...warningOfSteppingAway(atRisk)}
          onConfirm={() => accept(shown)}
          onClose={() => doubt(null)}
        />
      )}
    </>
  );
}

/** The open match, if its clock would run on. A quick one against computers waits for an offer. */
function matchAtRisk({ kind }: Call): View | null {
  const view = latest.value;
  if (!view || !isOnTheClock(view)) return null;
  const waits = kind === "opponent" && view.kind === "quick" && !hasOtherPeople(view);
  return waits ? null : view;
}

function CallBanner({ call, onAccept }: { call: Call; onAccept: () => void }) {
  const text = t().calls;
  useEffect(() => feel("call"), []);
  useEffect(() => {
    const timer = setTimeout(() => drop(call), call.lapsesAt - performance.now());
    return () => clearTimeout(timer);
  }, [call]);
  const offer = call.kind !== "begun" && call.kind !== "turn" && call.kind !== "evening";
  const fromQueue = call.kind === "opponent" || call.kind === "search";
  const about = [call.names.map(shortened).map(isolated).join(", ")];
  if (call.kind === "evening") about.push(text.soon);
  else if (!offer && latest.value) about.push(text.elsewhere);
  if (offer && call.players > 2) about.push(text.tableFor(call.players));
  if (offer && call.rated) about.push(text.rated);
  else if (fromQueue && call.players > 2) about.push(text.maybeRated);
  return (
    <Banner
      title={text.kinds[call.kind]}
      action={offer ? text.accept : text.open}
      onAction={onAccept}
      closing={call.declinable ? text.decline : text.notNow}
      onClose={() => putAway(call)}
    >
      {about.filter(Boolean).join(" · ")}
    </Banner>
  );
}

/** It goes by itself, and the table's menu goes on saying the same. */
function FindableBanner({ onRead }: { onRead: () => void }) {
  const text = t().quick;
  useEffect(() => {
    const timer = setTimeout(onRead, FINDABLE_MS);
    return () => clearTimeout(timer);
  }, []);
  return (
    <Banner
      title={text.findable}
      action={text.turnOff}
      quiet
      onAction={stopBeingFindable}
      closing={t().close}
      onClose={onRead}
    >
      {text.findableHint}
    </Banner>
  );
}
