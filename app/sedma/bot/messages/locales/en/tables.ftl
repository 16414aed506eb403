## Messages, in Telegram's HTML

invitation = <b>{ $name }</b> invites you to Sedma for { $players }, played to { $target }.
invitation-shared = Come and play <b>Sedma</b> with me.
invitation-code = Tap the button to sit down, or type this code in the app: <code>{ $code }</code>
invitation-computers = With 🤖 the host starts now, and computers take the free seats.
table-playing = <b>Playing</b> at table <code>{ $code }</code>
table-result = <b>Result</b> at table <code>{ $code }</code>
seat-person = { $name }
seat-free = <i>free seat</i>
seat-computer = <i>computer ({ $level })</i>
seat-forgotten = <i>former player</i>
seat-forfeited = <i>(forfeit)</i>

## Plain text

share-draft = Come and play Sedma with me! Table code: { $code }
level-easy = Easy
level-normal = Normal
level-hard = Hard
button-open-table = Open the table
button-sit = Sit down at the table
button-share = Send to a friend
button-join = Join
button-leave = Leave
button-size = { $players } players
button-rematch = Rematch
button-open-rematch = Open the rematch
toast-seated = You have a seat. Open the table to play.
toast-started = The match has started. Open the table to play.
toast-left = You have left the table.
toast-stood-in = The match has started. The computer plays for you until you open the table.
toast-full = This table is full.
toast-closed = This table is closed.
toast-not-host = Only the host can change the table.
toast-not-seated = You have no seat at this table.
toast-no-resizing = More people than that are seated, or the match has started.
