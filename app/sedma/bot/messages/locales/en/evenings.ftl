## Messages, in Telegram's HTML

evening-invitation =
    🍻 <b>A Sedma evening</b>
    We play in rounds, at a new table each time. Nobody sits out, and one of us wins the evening.
evening-shared = 🍻 <b>Come to a Sedma evening!</b> It is a small tournament: a few rounds, a new table each time, and a podium at the end.
evening-starts-at = Starts: <b>{ $time }</b>
evening-starts-on-word = Starts when the organiser says so.
evening-waits = Waiting for a second player.
evening-deals =
    { $deals ->
        [one] of { $deals } deal
       *[other] of { $deals } deals
    }
evening-minutes = about { $minutes } min
evening-tables-of-two = Tables of two.
evening-clock = { $seconds } s a move.
evening-no-clock = No clock.
evening-coming = <b>Coming ({ $count }):</b>
evening-organiser = Organiser: { $name }. More settings are in the app.
evening-round = 🍻 <b>Sedma evening: round { $round } of { $rounds }</b>
evening-tables = Tables still playing: { $playing } of { $tables }
evening-break = This round is over. The next begins in a moment.
evening-latecomers = Join now, and you play from the next round.
evening-ending = The evening ends early, after this round.
evening-paused = paused
evening-left = left
evening-more = and { $count } more in the app
evening-over = 🏆 <b>Sedma evening: the results</b>
evening-over-early = It was ended early.
evening-over-too-few = It ended early, with too few players left.
evening-called-off = This Sedma evening was called off. /evening makes another.
evening-nobody-came = Too few people came to this Sedma evening. /evening makes another.
evening-nobody-played = Nobody played a round of this Sedma evening, so it has no podium. /evening makes another.
evening-lapsed = Nobody started this Sedma evening. /evening makes another.
evening-already-open = An evening is already open here. Another can follow once it ends or is called off.
evening-moved = The evening now starts: <b>{ $time }</b>
evening-this-way = This link leads to a Sedma evening. Open it to see who plays, and to join.
evening-unclear-time =
    I can't read that as a time. Try <code>/evening 20:00</code>, <code>/evening tomorrow 7pm</code> or <code>/evening in 30 min</code>.

    Plain /evening starts when you say so. You choose the rounds afterwards.

## Plain text

evening-title = Sedma evening
evening-draft = Come to a Sedma evening!
evening-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
evening-players =
    { $players ->
        [one] { $players } player
       *[other] { $players } players
    }
evening-forgotten = Former player
evening-nameless = Player { $number }
evening-others = and others
evening-decimal-mark = { "." }
evening-weekdays = Monday Tuesday Wednesday Thursday Friday Saturday Sunday
evening-months = January February March April May June July August September October November December
evening-day = { $day } { $month }
evening-prague = Prague
evening-unknown = I know no such evening. The link may be old or incomplete.
evening-is-over = This evening is over.
evening-no-more-rounds = No further round of this evening will begin.
evening-full = This evening is full. It holds { $most } people.
evening-too-many = You are in too many open evenings. Leave one in the app, then try again.
evening-bad-time = That time has passed, or is more than { $days } days away. Choose another.
button-evening-open = Open the evening
button-evening-join = Join
button-evening-leave = Leave
button-evening-start = Start now
button-evening-call-off = Call off
button-evening-end = End the evening
button-evening-results = All results
toast-evening-joined = You're in. Open the evening, and it takes you to your table when play begins.
toast-evening-next-round = You're in from the next round. Open the evening to watch meanwhile.
toast-evening-at-table = Your table is playing. Open the evening.
toast-evening-left = You have left the evening.
toast-evening-stood-in = You have left the evening. The computer finishes your table.
toast-evening-not-in = You are not in this evening.
toast-evening-started = The first round has begun. Open the evening.
toast-evening-begun = The evening has already begun.
toast-evening-too-few = An evening needs at least two people.
toast-evening-not-organiser = Only the organiser or an admin of the group can do that.
toast-evening-confirm = This ends the evening for everyone. Tap again to confirm.
