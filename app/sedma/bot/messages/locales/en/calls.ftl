## Messages, in Telegram's HTML

your-turn = It's <b>your turn</b> at Sedma. Waiting for you: { $names }
call-evening = <b>Your Sedma evening is about to begin.</b> Open it, and the app takes you to your table.
call-open-evening = Open the evening
call-round = <b>Round { $round } of your Sedma evening has begun.</b> Open your table now, or the computer will play for you.
call-begun = <b>Your match has begun.</b> Open the table to play.
call-at-the-table = At the table: { $names }
call-challenge = <b>{ $name }</b> challenges you to a game of Sedma.
call-rematch = <b>{ $name }</b> offers you a rematch.
call-opponent = <b>An opponent has turned up.</b> Accept now, and the match begins.
call-search = <b>{ $name }</b> is looking for a quick match right now.
call-rated = A rated match for { $players }.
call-unrated = An unrated match for { $players }.
call-maybe-rated = A match for { $players }. Whether it is rated depends on who sits down.
call-over = <i>This no longer needs an answer.</i>
settings =
    <b>Settings</b>

    What should I write to you about when you are not in the app? Tap a line to turn it on (🔔) or off (🔕). The open app always shows it.

    Below that, choose the language that I speak to you.

## Plain text

call-someone = Someone
button-accept = Accept
button-decline = Decline
button-block = Block this person
button-play-now = Play now
button-settings = Open my settings
toast-blocked = Blocked. They are not told. You can undo it in the app's list of people.
setting-begun = My match has begun
setting-turn = It's my turn
setting-challenge = A challenge
setting-rematch = A rematch
setting-opponent = An opponent is found
setting-search = Someone is looking for a match
setting-evening = My evening is about to begin
setting-usual-language = Automatic language
