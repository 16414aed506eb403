## Messages, in Telegram's HTML

stats-none = You haven't finished a match yet. Find one with /quick, or invite a friend with /play.
stats-own =
    <b>Your results</b>
    Matches: { $played }
    Wins: { $won }
stats-rating = Rating: { $rating }
stats-unrated = A /quick match against people earns you a rating.
stats-rank = Place on the leaderboard: { $rank }
standings-none = No match has been finished here yet. Open a table with /play.
standings-season = <b>Season { $season }</b> (wins / matches)
standings-all-time = <b>All time</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = No matches yet.
standings-more = …and { $count } more on the group's page.

## What an owner has decided about the player, in Telegram's HTML

restricted-name-hidden = The owner of this bot has hidden your name. In Sedma you are shown as <b>{ $name }</b>, also if you change your name in Telegram.
restricted-name-shown = Your name is shown in Sedma again.
restricted-kept-out = The owner of this bot keeps you out of quick match and the public boards. You can still play with friends and against the computer.
restricted-let-in = You can play quick matches again, and appear on the public boards.
restricted-outlasts = The owner's decision about you stays in force, and your Telegram id is kept for that.
