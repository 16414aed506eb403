## Messages, in Telegram's HTML

privacy =
    <b>Privacy</b>

    Sedma keeps your Telegram id, name, username and language, and your games. The policy says for how long, who sees what, and whom to ask: { $link }
privacy-listed = 🏆 The public boards <b>may show</b> your first name, with your rating and your daily score.
privacy-unlisted = 🙈 The public boards <b>do not show</b> you. Your groups' standings still do.
privacy-data = You can download your data in the app. /forget deletes it.
boards-notice = 🏆 A rated match or the daily deal puts your first name on the public boards. To stay off them, send /privacy.
forget-question =
    <b>{ $name }</b>: delete your data?

    Your rating, results and places in standings go for good, and you resign any match in play. To keep them, do nothing: the button works for 10 minutes.
forget-done = Your data has been deleted.

## Plain text

button-forget = Delete my data
button-policy = Privacy policy
button-your-data = My data and choices
button-download-data = Download my data
button-unlist = Keep me off the boards
button-list = Show me on the boards
