## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> is looking for a quick match for { $players }…
quick-computers = After 10 seconds, computers take the empty seats.
quick-people-only = Waiting for people only. I'll write when someone turns up.
quick-matched = <b>{ $name }</b> got a quick match at table <code>{ $code }</code>.
quick-any-size = Another size will do, if that brings people.
quick-asking = I'm asking someone to join. Their answer takes a moment.
quick-findable = You play against the computer. If a person turns up, I'll offer you their table, and this game will wait.
quick-alert = 🔔 I can call you when someone is looking, at most { $calls } times.
quick-would-resign = <b>{ $name }</b>: you can still go back to the quick match that you left. A new search resigns it.
quick-would-lose-rating = It is a rated match.
quick-barred = Too many quick matches were cancelled because you didn't come or left at the start. You can search again in { $minutes } min.
quick-ended = <b>{ $name }</b> is not in the queue.
quick-earlier = <b>{ $name }</b>: this search is over.
quick-forgotten = This search is over.
quick-lapsed = <b>{ $name }</b>: nobody turned up, so I stopped looking. Try /quick again, or invite a friend with /play.

## Plain text

button-people-only = Wait for people
button-allow-computers = Allow computers
button-cancel = Cancel
button-search-again = Search again
toast-already-matched = Too late: your table is ready.
button-any-size = Any size
button-resign-and-search = Resign it and search
button-alert-off = 🔕 Stop calling me
toast-alert-on = For the next { $time }, I'll call you when someone is looking, at most { $calls } times.
toast-alert-off = I won't call you about searches.
toast-kept-out = The owner of this bot keeps you out of quick match.
