## Messages, in Telegram's HTML

greeting =
    Hello, { $name }! This is <b>Sedma</b>, the card game where a seven takes anything.

    Tap the button to play now, or send /play to invite a friend. New to the game? See /rules.
greeting-group = This is <b>Sedma</b>, the card game where a seven takes anything. Send /play to open a table for this chat.
help =
    <b>Sedma</b> is played in the app: against the computer or with friends, for two, three or four.

    /start – open the game
    /play – open a table for two and post its invitation, here or in a group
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
invitation =
    <b>{ $name }</b> invites you to a game of Sedma for two.

    Tap the button to sit down, or type this code in the app: <code>{ $code }</code>
anonymous-host = A table needs a host I can recognise. Send /play as yourself, not anonymously or as a channel.
too-many-tables = You have too many open tables. Finish or leave one in the app, then try again.
table-waiting = Table <code>{ $code }</code> has a seat for you.
table-yours = Your seat at table <code>{ $code }</code> is waiting.
table-full = Table <code>{ $code }</code> is full. Send /play to open your own.
table-closed = Table <code>{ $code }</code> is closed. Send /play to open a new one.
table-unknown = I can't find that table: the code is wrong, or the table has closed. Send /play to open a new one.

## Plain text

share-draft = Come and play Sedma with me! Table code: { $code }
button-play = Play Sedma
button-open-table = Open the table
button-sit = Sit down at the table
button-share = Send to a friend
menu-button = Sedma
command-start = Open the game
command-play = Invite someone to a table
command-rules = How to play
command-help = What the bot can do
