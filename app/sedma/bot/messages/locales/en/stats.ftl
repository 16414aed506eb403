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
