import { Home } from "./screens/Home";
import { NewTable } from "./screens/NewTable";
import { Opening } from "./screens/Opening";
import { Stopped } from "./screens/Stopped";
import { WaitingRoom } from "./screens/WaitingRoom";
import { screen } from "./state/screen";
import { connection } from "./state/server";
import { frame } from "./state/table";
import { Table } from "./table/Table";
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
    case "new-table":
      return <NewTable />;
    case "table":
      if (!frame.value) return <Opening />;
      if (frame.value.view.phase === "waiting") return <WaitingRoom view={frame.value.view} />;
      return <Table frame={frame.value} />;
  }
}
