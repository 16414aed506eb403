import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { Banners } from "../features/calls/Banners";
import { leaveReplay } from "../features/coach/replay/state";
import { FairSheet } from "../features/fair/FairSheet";
import { WaitingRoom } from "../features/friends/WaitingRoom";
import { Home } from "../features/home/Home";
import { LiveTable } from "../features/match/LiveTable";
import { leaveQuickMatch } from "../features/quick/state";
import { Opening } from "../features/seat/Opening";
import { frame, goHome } from "../features/seat/state";
import { connection } from "../net/server";
import { lazy } from "../ui/layout/lazy";
import { focusScreen } from "../ui/navigation/focus";
import { type Screen, screen } from "../ui/navigation/screen";
import { Notices } from "./Notices";
import { Stopped } from "./Stopped";

const SCREENS: Record<Screen, FunctionComponent> = {
  home: Home,
  quick: lazy(
    async () => (await import("../features/quick/QuickMatch")).QuickMatch,
    leaveQuickMatch,
  ),
  opening: Opening,
  table: OpenTable,
  spectate: lazy(async () => (await import("../features/spectate/Spectate")).Spectate, goHome),
  people: lazy(async () => (await import("../features/people/People")).People, goHome),
  group: lazy(async () => (await import("../features/group/Group")).Group, goHome),
  profile: lazy(async () => (await import("../features/profile/Profile")).Profile, goHome),
  privacy: lazy(async () => (await import("../features/profile/privacy/Privacy")).Privacy, goHome),
  leaderboard: lazy(
    async () => (await import("../features/profile/Leaderboard")).Leaderboard,
    goHome,
  ),
  lesson: lazy(async () => (await import("../features/learn/Lesson")).Lesson, goHome),
  rules: lazy(async () => (await import("../features/learn/Rules")).Rules, goHome),
  daily: lazy(async () => (await import("../features/daily/page/Daily")).Daily, goHome),
  evening: lazy(async () => (await import("../features/evening/Evening")).Evening, goHome),
  admin: lazy(async () => (await import("../features/admin/Admin")).Admin, goHome),
  replay: lazy(async () => (await import("../features/coach/replay/Replay")).Replay, leaveReplay),
};

/** Changes whenever one screen takes another's place. */
const place = computed(() => {
  if (connection.stop.value) return "stopped";
  if (screen.value !== "table") return screen.value;
  const view = frame.value?.view;
  if (!view || view.shuffling) return "opening";
  return view.phase === "finished" ? "playing" : view.phase;
});

export function App() {
  const stop = connection.stop.value;
  const CurrentScreen = SCREENS[screen.value];
  const shown = useRef(place.value);
  useEffect(() => {
    if (shown.current !== place.value) focusScreen();
    shown.current = place.value;
  }, [place.value]);

  if (stop) return <Stopped reason={stop} />;
  return (
    <>
      <CurrentScreen />
      <Banners />
      <FairSheet />
      <Notices />
    </>
  );
}

function OpenTable() {
  if (!frame.value || frame.value.view.shuffling) return <Opening />;
  if (frame.value.view.phase === "waiting") return <WaitingRoom view={frame.value.view} />;
  return <LiveTable frame={frame.value} />;
}
