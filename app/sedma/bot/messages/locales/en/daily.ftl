## Messages, in Telegram's HTML

daily-title = <b>Sedma: the daily deal</b>, { $date }
daily-invitation = Three deals against the Hard computer. Everyone gets the same cards, and one try.
daily-result = { $marks } <b>{ $margin }</b>
daily-above-par = Better than the Hard computer did with the same cards!
daily-streak = 🔥 Days in a row: { $days }
daily-challenge = Can you make more of the same cards? They change at midnight, Prague time.
daily-standings = <b>Today in this chat</b> (game points / points)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Nobody here has finished today's deals yet.
daily-join = The button puts you in this chat's standings. Send /daily to see them again.
daily-yesterday-result = Your result yesterday: { $marks } <b>{ $margin }</b>
daily-yesterday-open = You have { $minutes } min left to finish yesterday's deals.
daily-winner = 🏆 First place yesterday: { $names } ({ $margin })
daily-winner-here = 🏆 First place here yesterday: { $names } ({ $margin })

## Plain text

button-daily = Play the daily deal
