import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Replay } from "../features/coach/replay/Replay";
import { Daily } from "../features/daily/Daily";
import { FairSheet } from "../features/fair/FairSheet";
import { WaitingRoom } from "../features/friends/WaitingRoom";
import { Home } from "../features/home/Home";
import { Lesson } from "../features/learn/Lesson";
import { Rules } from "../features/learn/Rules";
import { LiveTable } from "../features/match/LiveTable";
import { Leaderboard } from "../features/profile/Leaderboard";
import { Profile } from "../features/profile/Profile";
import { QuickMatch } from "../features/quick/QuickMatch";
import { search } from "../features/quick/state";
import { Opening } from "../features/seat/Opening";
import { frame } from "../features/seat/state";
import { connection } from "../net/server";
import { focusScreen } from "../ui/navigation/focus";
import { screen } from "../ui/navigation/screen";
import { Notices } from "./Notices";
import { Stopped } from "./Stopped";

/** Changes whenever one screen takes another's place. */
const place = computed(() => {
  if (connection.stop.value) return "stopped";
  if (screen.value === "quick" && search.value) return "searching";
  if (screen.value !== "table") return screen.value;
  const view = frame.value?.view;
  if (!view || view.shuffling) return "opening";
  return view.phase === "finished" ? "playing" : view.phase;
});

export function App() {
  const stop = connection.stop.value;
  const shown = useRef(place.value);
  useEffect(() => {
    if (shown.current !== place.value) focusScreen();
    shown.current = place.value;
  }, [place.value]);

  if (stop) return <Stopped reason={stop} />;
  return (
    <>
      <CurrentScreen />
      <FairSheet />
      <Notices />
    </>
  );
}

function CurrentScreen() {
  switch (screen.value) {
    case "home":
      return <Home />;
    case "quick":
      return <QuickMatch />;
    case "profile":
      return <Profile />;
    case "leaderboard":
      return <Leaderboard />;
    case "lesson":
      return <Lesson />;
    case "rules":
      return <Rules />;
    case "replay":
      return <Replay />;
    case "daily":
      return <Daily />;
    case "opening":
      return <Opening />;
    case "table":
      if (!frame.value || frame.value.view.shuffling) return <Opening />;
      if (frame.value.view.phase === "waiting") return <WaitingRoom view={frame.value.view} />;
      return <LiveTable frame={frame.value} />;
  }
}
