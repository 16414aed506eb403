## Messages, in Telegram's HTML

greeting =
    Hello, { $name }! This is <b>Sedma</b>, the card game where a seven takes anything.

    Tap the button to play now, or send /play to invite a friend. New to the game? See /rules.
greeting-group = This is <b>Sedma</b>, the card game where a seven takes anything. Send /play to open a table for this chat.
help =
    <b>Sedma</b> is played in the app: against the computer or with friends, for two, three or four.

    /start – open the game
    /play – open a table for friends or computers, here or in a group
    /quick – find a quick match
    /daily – the daily deal, or in a group its standings today
    /stats – your results, or in a group its standings
    /forget – delete your data
    /rules – how to play
    /help – this list

    Got a table's code? Type it in the app, or send it after /start.
hint = I only understand commands. Send /play to invite a friend, or /help for the rest.
rules =
    <b>How to play Sedma</b>

    There are 32 cards, and you hold four. Suits don't matter, and no rank beats another.

    <b>A trick.</b> The leader plays any card, and so does everyone else. A card of the rank led, or a seven, takes. Whoever played the last such card holds the trick.

    <b>Turning the round.</b> A leader who doesn't hold the trick either lets it go or plays another taking card, and then everyone plays again. The trick's winner draws first and leads next.

    <b>Points.</b> Each ace and ten is worth 10, and so is the last trick: 90 in all. More points earn 1 game point, all 90 earn 2, and every trick earns 3. A match usually goes to 10.

    <b>Burning.</b> Show four cards of one rank from your hand on your turn for 4 game points. Playing the fourth card of one rank in a row within a trick earns 1. Either ends the deal.

    <b>Four</b> play in pairs, partners opposite. With <b>three</b>, two cards are left out, and whoever gets the red king secretly plays alone. That king takes like a seven.

    House rules can change the match length, turning and burning.
too-many-tables = You have too many open tables. Finish or leave one in the app, then try again.
too-many-offers = You have used up today's inline invitations. Send /play, or invite from the app.
too-fast = That's too fast. Try again in a minute.
table-waiting = Table <code>{ $code }</code> has a seat for you.
table-yours = Your seat at table <code>{ $code }</code> is waiting.
table-full = Table <code>{ $code }</code> is full. Send /play to open your own.
table-closed = Table <code>{ $code }</code> is closed. Send /play to open a new one.
table-unknown = I can't find that table: the code is wrong, or the table has closed. Send /play to open a new one.
invitation = <b>{ $name }</b> invites you to Sedma for { $players }, played to { $target }.
invitation-shared = <b>{ $name }</b> invites you to a game of Sedma.
invitation-code = Tap the button to sit down, or type this code in the app: <code>{ $code }</code>
invitation-computers = With 🤖 the host starts now, and computers take the free seats.
table-playing = <b>Playing</b> at table <code>{ $code }</code>
table-result = <b>Result</b> at table <code>{ $code }</code>
guest = Guest
seat-person = { $name }
seat-free = <i>free seat</i>
seat-computer = <i>computer ({ $level })</i>
seat-forgotten = <i>former player</i>
seat-forfeited = <i>(forfeit)</i>
anonymous = I need to know who you are. Send this as yourself, not anonymously or as a channel.
your-turn = It's <b>your turn</b> at Sedma. Waiting for you: { $names }
quick-waiting = <b>{ $name }</b> is looking for a quick match for { $players }…
quick-computers = After 10 seconds, computers take the empty seats.
quick-people-only = Waiting for people only. I'll write when the table is ready.
quick-matched = <b>{ $name }</b> got a quick match at table <code>{ $code }</code>.
quick-ready = Your table is ready! Open it now, before your clock starts.
quick-ended = <b>{ $name }</b> is not in the queue.
quick-earlier = <b>{ $name }</b>: this search is over.
quick-forgotten = This search is over.
quick-lapsed = <b>{ $name }</b>: nobody turned up, so I stopped looking. Try /quick again, or invite a friend with /play.
stats-none = You haven't finished a match yet. Find one with /quick, or invite a friend with /play.
stats-own =
    <b>Your results</b>
    Matches: { $played }
    Wins: { $won }
stats-rating = Rating: { $rating }
stats-unrated = A /quick match against people earns you a rating.
stats-rank = Place on the leaderboard: { $rank }
standings-none = No match has been finished here yet. Open a table with /play.
standings-week = <b>This week</b> (wins / matches)
standings-all-time = <b>All time</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = No matches yet.
daily-title = <b>Sedma: the daily deal</b>, { $date }
daily-invitation = Three deals against the Hard computer. Everyone gets the same cards, and one try.
daily-result = { $name }: { $marks } <b>{ $margin }</b>
daily-above-par = Better than the Hard computer did with the same cards!
daily-streak = 🔥 Days in a row: { $days }
daily-challenge = Can you make more of the same cards? They change at midnight, Prague time.
daily-standings = <b>Today in this chat</b> (game points / points)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Nobody here has finished today's deals yet.
daily-join = The button puts you in this chat's standings. Send /daily to see them again.
replay-shared = Someone has shared a match with you. Step through it, move by move.
forget-question =
    <b>{ $name }</b>: delete your data?

    Your rating, results and places in standings go for good, and you resign any match in play. To keep them, do nothing: the button works for 10 minutes.
forget-done = Your data has been deleted.

## Plain text

share-draft = Come and play Sedma with me! Table code: { $code }
level-easy = Easy
level-normal = Normal
level-hard = Hard
button-play = Play Sedma
button-open-table = Open the table
button-daily = Play the daily deal
button-replay = Open the replay
button-sit = Sit down at the table
button-share = Send to a friend
button-join = Join
button-leave = Leave
button-size = { $players } players
button-rematch = Rematch
button-open-rematch = Open the rematch
button-people-only = Wait for people
button-allow-computers = Allow computers
button-cancel = Cancel
button-search-again = Search again
button-forget = Delete my data
toast-seated = You have a seat. Open the table to play.
toast-started = The match has started. Open the table to play.
toast-left = You have left the table.
toast-stood-in = The match has started. The computer plays for you until you open the table.
toast-full = This table is full.
toast-closed = This table is closed.
toast-not-host = Only the host can change the table.
toast-not-seated = You have no seat at this table.
toast-no-resizing = More people than that are seated, or the match has started.
toast-not-yours = This button is someone else's.
toast-already-matched = Too late: your table is ready.
toast-expired = This button no longer works.
inline-title = Sedma for { $players }
inline-description = Invite this chat to your table
inline-no-room = You have too many open tables
inline-no-offers = No more invitations here today
menu-button = Sedma
command-start = Open the game
command-play = Invite someone to a table
command-rules = How to play
command-help = What the bot can do
command-quick = Find a quick match
command-daily = The daily deal, and the group's standings
command-stats = Your results, or the group's
command-forget = Delete my data
bot-short-description = Sedma, the card game where a seven takes anything. Play with friends, strangers or the computer.
bot-description = Play Sedma, the Czech and Slovak card game, right in Telegram: for two, three or four. Invite friends from any chat, find a quick match, or take on the computer.
