## Messages, in Telegram's HTML

your-turn = <b>Jsi na tahu</b> v Sedmě. Čeká se na tebe u stolu, kde sedí { $names }
