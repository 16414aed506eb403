## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> is looking for a quick match for { $players }…
quick-computers = After 10 seconds, computers take the empty seats.
quick-people-only = Waiting for people only. I'll write when the table is ready.
quick-matched = <b>{ $name }</b> got a quick match at table <code>{ $code }</code>.
quick-ready = Your table is ready! Open it now, before your clock starts.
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
