import "./Home.css";
import type { ComponentChildren } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { Card } from "../../cards/Card";
import { t } from "../../i18n";
import { useFreshNames } from "../../net/names";
import { connection, userName } from "../../net/server";
import { hasOtherPeople } from "../../table/seating";
import { Button } from "../../ui/controls/Button";
import { Icon, IconButton, type IconName } from "../../ui/controls/Icon";
import { preference } from "../../ui/device/preferences";
import { Page } from "../../ui/layout/Page";
import { type Screen, show } from "../../ui/navigation/screen";
import { isolated } from "../../ui/text/isolated";
import { ComputerSheet } from "../computer/ComputerSheet";
import { computerInShort, playComputer, refreshLadder } from "../computer/state";
import { day, openDaily, refreshDay, yesterday } from "../daily/state";
import { dayInShort } from "../daily/summary";
import { OpenEvenings } from "../evening/OpenEvenings";
import { openEvening } from "../evening/state";
import { openFriendsTable } from "../friends/state";
import { crowd, refreshCrowd } from "../quick/crowd";
import { findMatch, openQuickMatch, search } from "../quick/state";
import { quickInShort } from "../quick/summary";
import { SettingsSheet } from "../settings/SettingsSheet";
import { JoinByCode } from "./JoinByCode";
import { DismissQuestion, OpenTables } from "./OpenTables";
import { openTables, refreshTables } from "./state";

const SEVENS = ["7a", "7l", "7b", "7h"] as const;
const SHEETS = { settings: SettingsSheet, computer: ComputerSheet };
const REFRESH_MS = 10_000;

const lessonDone = preference("lessonDone", false);

export function Home() {
  const text = t().home;
  const computer = t().computer;
  const [sheet, setSheet] = useState<keyof typeof SHEETS | null>(null);
  const OpenSheet = sheet && SHEETS[sheet];
  // A daily deal and an evening have entries of their own.
  const tables = openTables.value.filter(({ kind }) => kind !== "daily" && kind !== "evening");
  const [asked, askAbout] = useState<string | null>(null);
  const atStake = tables.find(({ table }) => table === asked);
  useFreshNames(refreshTables, tables.some(hasOtherPeople));

  useEffect(() => {
    refreshTables();
    refreshDay();
    const timer = setInterval(() => openTables.value.length > 0 && refreshTables(), REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    refreshCrowd();
    // These soon stop being true, so they are asked for again while they show.
    const shows = () => crowd.value?.waiting || crowd.value?.alert;
    const timer = setInterval(() => shows() && refreshCrowd(), REFRESH_MS);
    return () => clearInterval(timer);
  }, [connection.online.value]);
  // A ladder match that leaves the list has moved the step.
  const climbing = tables.some(({ kind }) => kind === "ladder");
  useEffect(() => void refreshLadder(), [connection.online.value, climbing]);

  return (
    <Page
      lead={<Banner onSettings={() => setSheet("settings")} />}
      sheet={
        <>
          {OpenSheet && <OpenSheet onClose={() => setSheet(null)} />}
          {atStake && <DismissQuestion summary={atStake} onClose={() => askAbout(null)} />}
        </>
      }
    >
      <div class="home-ways">
        <Way
          icon="computer"
          name={text.playComputer}
          hint={computerInShort(tables)}
          onClick={playComputer}
        >
          <IconButton
            icon="settings"
            label={computer.adjust}
            onClick={() => setSheet("computer")}
          />
        </Way>
        <Way
          icon="quick"
          name={search.value ? t().quick.searching : t().quick.title}
          hint={quickInShort()}
          onClick={search.value ? openQuickMatch : findMatch}
        >
          <IconButton icon="settings" label={t().quick.adjust} onClick={openQuickMatch} />
        </Way>
        <Way
          icon="friends"
          name={text.playFriends}
          hint={text.friendsHint}
          onClick={openFriendsTable}
        />
        <Way
          icon="podium"
          name={t().evening.title}
          hint={t().evening.hint}
          onClick={() => openEvening(null)}
        />
        <Way
          icon="calendar"
          name={t().daily.title}
          hint={dayInShort(day.value, yesterday.value)}
          onClick={openDaily}
        />
      </div>
      <OpenEvenings />
      <OpenTables tables={tables} onAsk={askAbout} />
      <JoinByCode />
      <nav class="home-more" aria-label={text.more}>
        {lessonDone.value && <Tile icon="lesson" name={text.lesson} to="lesson" />}
        <Tile icon="book" name={text.rules} to="rules" />
        <Tile icon="friends" name={t().people.title} to="people" />
        <Tile icon="person" name={t().profile.title} to="profile" />
        <Tile icon="cup" name={t().profile.leaderboard} to="leaderboard" />
      </nav>
    </Page>
  );
}

function Banner({ onSettings }: { onSettings: () => void }) {
  const text = t().home;
  return (
    <header class="baize home-banner">
      <div class="home-fan" aria-hidden="true">
        {SEVENS.map((card) => (
          <Card key={card} card={card} />
        ))}
      </div>
      <h1>Sedma</h1>
      <p class="cut">{userName.value ? text.playingAs(isolated(userName.value)) : text.tagline}</p>
      <IconButton icon="settings" label={t().settings.title} onClick={onSettings} />
      {!lessonDone.value && (
        <Button kind="gold" onClick={() => show("lesson")}>
          {text.newcomer}
        </Button>
      )}
    </header>
  );
}

interface WayProps {
  icon: IconName;
  name: string;
  hint: string;
  onClick: () => void;
  /** A second button, in place of the arrow. */
  children?: ComponentChildren;
}

function Way(props: WayProps) {
  const id = useId();
  return (
    <div>
      <button type="button" aria-describedby={id} onClick={props.onClick}>
        <Icon name={props.icon} />
        <span class="cut">{props.name}</span>
        {!props.children && <Icon name="next" />}
      </button>
      {props.children}
      <p class="hint cut" id={id}>
        {props.hint}
      </p>
    </div>
  );
}

function Tile({ icon, name, to }: { icon: IconName; name: string; to: Screen }) {
  return (
    <button type="button" onClick={() => show(to)}>
      <Icon name={icon} />
      {name}
    </button>
  );
}
