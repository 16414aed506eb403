import { Home } from "./screens/Home";
import { Leaderboard } from "./screens/Leaderboard";
import { Opening } from "./screens/Opening";
import { Profile } from "./screens/Profile";
import { QuickMatch } from "./screens/QuickMatch";
import { Stopped } from "./screens/Stopped";
import { WaitingRoom } from "./screens/WaitingRoom";
import { screen } from "./state/screen";
import { connection } from "./state/server";
import { frame } from "./state/table";
import { LiveTable } from "./table/LiveTable";
import { Notices } from "./ui/Notices";

export function App() {
  const stop = connection.stop.value;
  if (stop) return <Stopped reason={stop} />;
  return (
    <>
      <CurrentScreen />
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
    case "opening":
      return <Opening />;
    case "table":
      if (!frame.value) return <Opening />;
      if (frame.value.view.phase === "waiting") return <WaitingRoom view={frame.value.view} />;
      return <LiveTable frame={frame.value} />;
  }
}
