## Messages, in Telegram's HTML

your-turn = It's <b>your turn</b> at Sedma. Waiting for you: { $names }
