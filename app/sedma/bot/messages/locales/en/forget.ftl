## Messages, in Telegram's HTML

forget-question =
    <b>{ $name }</b>: delete your data?

    Your rating, results and places in standings go for good, and you resign any match in play. To keep them, do nothing: the button works for 10 minutes.
forget-done = Your data has been deleted.

## Plain text

button-forget = Delete my data
