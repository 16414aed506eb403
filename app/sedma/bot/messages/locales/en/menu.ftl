## Plain text

menu-button = Sedma
command-start = Open the game
command-play = Invite someone to a table
command-evening = A tournament for the whole group
command-rules = How to play
command-help = What the bot can do
command-quick = Find a quick match
command-daily = The daily deal, and the group's standings
command-stats = Your results, or the group's
command-settings = Calls, language and a group's rules
command-privacy = Privacy, and my data
command-forget = Delete my data
bot-short-description = Sedma, the card game where a seven takes anything. Play with friends, strangers or the computer.
bot-description = Play Sedma, the Czech and Slovak card game, right in Telegram: for two, three or four. Invite friends from any chat, find a quick match, or take on the computer.
