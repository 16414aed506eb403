## Messages, in Telegram's HTML

greeting =
    Hello, { $name }! This is <b>Sedma</b>, the card game where a seven takes anything.

    Tap the button to play now, or send /play to invite a friend. New to the game? See /rules.
greeting-group = This is <b>Sedma</b>, the card game where a seven takes anything. Send /play to open a table for this chat.
help =
    <b>Sedma</b> is played in the app: against the computer or with friends, for two, three or four.

    /start – open the game
    /play – open a table for friends or computers, here or in a group
    /evening – a tournament for the whole group, now or at a set time: <code>/evening 20:00</code>
    /quick – find a quick match
    /daily – the daily deal, or in a group its standings today
    /stats – your results, or in a group its standings
    /settings – which calls you get, and my language; in a group, its rules
    /privacy – what I keep, and who sees it
    /forget – delete your data
    /rules – how to play
    /help – this list

    To challenge someone, reply to their message with /play, or write /play and mention them. A number sets the table's size: <code>/play 4</code>.

    Got a table's code or an invitation? Paste it into your chat with me.
hint = I understand commands, tables' codes and invitation links. Send /play to invite a friend, or /help for the rest.
unknown-command = I don't know that command. /help lists mine.
did-you-mean = Did you mean { $command }? /help lists all my commands.
unclear-size =
    Sedma is for 2, 3 or 4 players. How many? { $choices }

    Computers and house rules are chosen at the table.
too-late = Your command reached me late, so I have not acted on it. Send it again if you still want to play.
rules =
    <b>How to play Sedma</b>

    There are 32 cards, and you hold four. Suits don't matter, and no rank beats another.

    <b>A trick.</b> The leader plays any card, and so does everyone else. A card of the rank led, or a seven, takes. Whoever played the last such card holds the trick.

    <b>Turning the round.</b> A leader who doesn't hold the trick either lets it go or plays another taking card, and then everyone plays again. The trick's winner draws first and leads next.

    <b>Points.</b> Each ace and ten is worth 10, and so is the last trick: 90 in all. More points earn 1 game point, all 90 earn 2, and every trick earns 3. A match usually goes to 10.

    <b>Burning.</b> Show four cards of one rank from your hand on your turn for 4 game points. Playing the fourth card of one rank in a row within a trick earns 1. Either ends the deal.

    <b>Four</b> play in pairs, partners opposite. With <b>three</b>, two cards are left out, and whoever gets the red king secretly plays alone. That king takes like a seven.

    House rules can change the match length, turning and burning, and let three each play alone.
too-many-tables = You have too many open tables. Remove one with its ✕ on the app's home screen, then try again.
opened-too-many = You have started a great many games today. Try again later.
too-fast = That's too fast. Try again in a minute.
guest = Guest
anonymous = I need to know who you are. Send this as yourself, not anonymously or as a channel.

## Plain text

button-play = Play Sedma
toast-not-yours = This button is someone else's.
toast-expired = This button no longer works.
toast-declined = You have declined.
