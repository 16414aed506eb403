## Messages, in Telegram's HTML

challenge-unknown = I don't know { $name } from this group or from your matches. In a group, send /play as a reply to one of their messages.
challenge-no-person = Only a person can be challenged, not a bot, a channel or an anonymous admin. /play on its own opens a table for anyone.
challenge-yourself = You can't challenge yourself. /play on its own opens a table for anyone.
challenge-too-many = That many people don't fit at a table for { $players }.
challenge-you-blocked = I can't send that challenge. Have a look at People in the app.
challenge-too-often = That's too many challenges for now. Try again in ten minutes.
challenge-standing = This challenge already has a table: <code>{ $code }</code>.
