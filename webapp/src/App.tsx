import { computed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { Replay } from "./coach/Replay";
import { Daily } from "./daily/Daily";
import { FairSheet } from "./fair/FairSheet";
import { Lesson } from "./learn/Lesson";
import { Rules } from "./learn/Rules";
import { Home } from "./screens/Home";
import { Leaderboard } from "./screens/Leaderboard";
import { Opening } from "./screens/Opening";
import { Profile } from "./screens/Profile";
import { QuickMatch } from "./screens/QuickMatch";
import { Stopped } from "./screens/Stopped";
import { WaitingRoom } from "./screens/WaitingRoom";
import { search } from "./state/queue";
import { screen } from "./state/screen";
import { connection } from "./state/server";
import { frame } from "./state/table";
import { LiveTable } from "./table/LiveTable";
import { focusScreen } from "./ui/focus";
import { Notices } from "./ui/Notices";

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
