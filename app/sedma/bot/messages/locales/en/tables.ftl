## Messages, in Telegram's HTML

length-target = played to { $target }
length-deals = { $deals ->
    [one] played over one deal
   *[other] played over { $deals } deals
}
invitation = <b>{ $name }</b> invites you to Sedma for { $players }, { $length }.
invitation-shared = Come and play <b>Sedma</b> with me.
invitation-code = Tap the button to sit down, or type this code in the app: <code>{ $code }</code>
invitation-computers = With 🤖 the host starts now, and computers take the free seats.
table-playing = <b>Playing</b> at table <code>{ $code }</code>. The match is { $length }.
table-watch = Table <code>{ $code }</code> is full, but you can watch the match.
table-arranging = Table <code>{ $code }</code> <b>is full</b>. The match is { $length }.
table-arranging-host = <b>{ $name }</b> can still change the partners. Play begins within a minute, or as soon as everyone has the table open.
table-score = Score after deal { $deal }:
house-rules = House rules: { $rules }.
table-result = <b>Result</b> at table <code>{ $code }</code>
seat-person = { $name }
seat-free = <i>free seat</i>
seat-computer = <i>computer ({ $level })</i>
seat-forgotten = <i>former player</i>
seat-forfeited = <i>(forfeit)</i>
seat-kept = { $name } <i>(seat kept)</i>
seat-stood-in = <i>(played by the computer)</i>
challenge-headline = A challenge from <b>{ $name }</b>: Sedma for { $players }, { $length }.
offer-declined = The challenge was declined.
offer-withdrawn = The challenge was withdrawn.
offer-lapsed = The challenge has lapsed.
rematch-headline = <b>{ $name }</b> offers a rematch, { $length }.
rematch-open = A rematch is on offer.
rematch-rated = It is rated.
rematch-unrated = It is not rated.
rematch-waits = Waiting for: { $names }
rematch-declined = The rematch was declined.
rematch-withdrawn = The rematch was withdrawn.
rematch-lapsed = The offer of a rematch has lapsed.
not-coming-declined = { $name } won't play this time.
not-coming-lapsed = { $name } did not answer.
table-cancelled = The match at table <code>{ $code }</code> was <b>cancelled</b>, and counts for nobody.
cancelled-no-show = Did not start playing: { $names }
cancelled-left = Left before everyone had played a card: { $names }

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
button-accept-rematch = Accept the rematch
button-decline-seat = Decline
toast-kept = The seats here are kept for someone else.
toast-not-kept = No seat is kept for you here.
toast-already-seated = You already have a seat. To give it up, leave the table.
toast-rematch-offered = You have a seat. The rematch starts when the others accept.
toast-no-rematch = You can't offer this rematch.
toast-cancelled = You have left, so the match is cancelled.
toast-too-many-challenges = You have asked too often. Try again later.
house-three-alone = three players each play alone
house-turn-always = the leader may turn the round even while holding the trick
house-turn-final = turning the round wins the trick at once
house-burning-bonus = four of a kind in a row scores a game point and play goes on
house-burning-off = no burning
house-clock = { $seconds } s a move
button-computers = 🤖 Add computers
button-watch-table = Watch
button-change-partners = Change partners
button-shuffle-partners = Shuffle partners
button-start-match = Start now
toast-partners = The partners have changed.
toast-shuffled = The partners were drawn by lot.
